// Nested JSON, with the commas and line ends seen to.
#ifndef CERTS_AUDIT_FORMATS_JSON_WRITER_H
#define CERTS_AUDIT_FORMATS_JSON_WRITER_H

#include "base/buffer.h"

// Start one as `JsonWriter json = {.out = out, .line_depth = 2};`. Each `key` is NULL in an array, and at the top.
typedef struct {
  Buffer *out;
  uint32_t line_depth; // A value at this depth or less has a line to itself.
  uint32_t depth;
  bool after_value;
} JsonWriter;

// The bracket is `{` or `[`, and then `}` or `]`.
void json_open(JsonWriter *json, const char *key, char bracket);
void json_close(JsonWriter *json, char bracket);
void json_text(JsonWriter *json, const char *key, Text text);
void json_number(JsonWriter *json, const char *key, uint64_t number);
void json_signed(JsonWriter *json, const char *key, int64_t integer);
void json_truth(JsonWriter *json, const char *key, bool truth);
void json_nothing(JsonWriter *json, const char *key);

#endif
