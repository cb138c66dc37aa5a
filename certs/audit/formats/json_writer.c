#include "certs/audit/formats/json_writer.h"

#include "base/json.h"

#include <inttypes.h>

static void start_line(const JsonWriter *json) {
  buffer_add_byte(json->out, '\n');
  for (uint32_t i = 0; i < json->depth; i++)
    buffer_add_string(json->out, "  ");
}

static void start_value(JsonWriter *json, const char *key) {
  const bool spaced = json->line_depth > 0;
  if (json->after_value)
    buffer_add_byte(json->out, ',');
  if (json->depth > 0 && json->depth <= json->line_depth)
    start_line(json);
  else if (json->after_value && spaced)
    buffer_add_byte(json->out, ' ');
  if (key != NULL) {
    buffer_add_byte(json->out, '"');
    buffer_add_string(json->out, key);
    buffer_add_string(json->out, spaced ? "\": " : "\":");
  }
  json->after_value = true;
}

void json_open(JsonWriter *json, const char *key, char bracket) {
  start_value(json, key);
  buffer_add_byte(json->out, bracket);
  json->depth++;
  json->after_value = false;
}

void json_close(JsonWriter *json, char bracket) {
  json->depth--;
  if (json->after_value && json->depth < json->line_depth)
    start_line(json);
  buffer_add_byte(json->out, bracket);
  if (json->depth == 0)
    buffer_add_byte(json->out, '\n');
  json->after_value = true;
}

void json_text(JsonWriter *json, const char *key, Text text) {
  start_value(json, key);
  json_add_string(json->out, text);
}

void json_number(JsonWriter *json, const char *key, uint64_t number) {
  start_value(json, key);
  buffer_add_number(json->out, number);
}

void json_signed(JsonWriter *json, const char *key, int64_t integer) {
  start_value(json, key);
  buffer_format(json->out, "%" PRId64, integer);
}

void json_truth(JsonWriter *json, const char *key, bool truth) {
  start_value(json, key);
  buffer_add_string(json->out, truth ? "true" : "false");
}

void json_nothing(JsonWriter *json, const char *key) {
  start_value(json, key);
  buffer_add_string(json->out, "null");
}
