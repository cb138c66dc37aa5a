#include "driver/lsp/transport.h"

#include "base/file.h"
#include "base/utf8.h"
#include "driver/status.h"
#include "driver/system/lines.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, HEADER_LIMIT = 4096 };

// Returns false at the end of the input.
static bool read_more(Buffer *input) {
  buffer_reserve(input, READ_SIZE);
  for (;;) {
    const ssize_t count = read(STDIN_FILENO, input->bytes + input->length, READ_SIZE);
    if (count >= 0) {
      input->length += (size_t)count;
      return count > 0;
    }
    if (errno == EAGAIN)
      poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
    else if (errno != EINTR)
      return false;
  }
}

// With the blank line that ends it; 0 if that has not arrived.
static size_t header_length(Text input) {
  for (size_t end = 1; end <= input.length && end <= HEADER_LIMIT; end++)
    if (text_ends_with(text_slice(input, 0, end), TEXT("\r\n\r\n")))
      return end;
  return 0;
}

// SIZE_MAX if the header gives none.
static size_t content_length(Text header) {
  static const char NAME[] = "Content-Length:";
  for (Text line; lines_next(&header, &line);) {
    if (line.length <= strlen(NAME) || strncasecmp(line.bytes, NAME, strlen(NAME)) != 0)
      continue;
    char *end = NULL;
    const unsigned long long length = strtoull(line.bytes + strlen(NAME), &end, 10);
    return end + 1 == line.bytes + line.length && length <= FILE_SOURCE_LIMIT ? (size_t)length : SIZE_MAX;
  }
  return SIZE_MAX;
}

bool transport_receive(Transport *transport, Text *content) {
  Buffer *input = &transport->input;
  while (!transport->failed) {
    const Text rest = text_slice(buffer_text(input), transport->taken, input->length);
    const size_t header = header_length(rest);
    const size_t length = header > 0 ? content_length(text_slice(rest, 0, header)) : 0;
    if (length == SIZE_MAX || (header == 0 && rest.length > HEADER_LIMIT)) {
      status_fail(STATUS_ENVIRONMENT, "a message needs a `Content-Length` header, of at most 256 MB");
      transport->failed = true;
    } else if (header > 0 && rest.length >= header + length) {
      *content = text_slice(rest, header, header + length);
      transport->taken += header + length;
      return true;
    } else {
      memmove(input->bytes, rest.bytes, rest.length);
      input->length = rest.length;
      transport->taken = 0;
      if (!read_more(input))
        return false;
    }
  }
  return false;
}

bool transport_is_waiting(const Transport *transport) {
  return transport->taken < transport->input.length ||
         poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

void transport_send(Transport *transport, json_t *message) {
  json_object_set_new(message, "jsonrpc", json_string("2.0"));
  char *content = json_dumps(message, JSON_COMPACT);
  json_decref(message);
  const bool is_sent =
      content != NULL && printf("Content-Length: %zu\r\n\r\n%s", strlen(content), content) >= 0 && fflush(stdout) == 0;
  if (!is_sent && !transport->failed)
    status_fail(STATUS_ENVIRONMENT, "cannot write to the editor: %s", strerror(errno));
  transport->failed |= !is_sent;
  free(content);
}

void transport_notify(Transport *transport, const char *method, json_t *parameters) {
  transport_send(transport, json_pack("{s:s, s:o}", "method", method, "params", parameters));
}

json_t *transport_string(Arena *arena, Text text) {
  json_t *string = json_stringn(text.length > 0 ? text.bytes : "", text.length);
  if (string != NULL)
    return string;
  Buffer valid = {.arena = arena};
  for (size_t at = 0; at < text.length;) {
    const size_t length = utf8_decode(text_slice(text, at, text.length), &(uint32_t){0});
    buffer_add(&valid, length == 0 ? TEXT(UTF8_REPLACEMENT) : text_slice(text, at, at + length));
    at += length == 0 ? 1 : length;
  }
  return json_stringn(valid.bytes, valid.length);
}

Text transport_text(const json_t *string) {
  return json_is_string(string) ? (Text){json_string_value(string), json_string_length(string)} : TEXT("");
}

json_t *transport_member(json_t *value, const char *path) {
  Text rest = text_of(path);
  for (Text key; lines_next_part(&rest, '.', &key);)
    value = json_object_getn(value, key.bytes, key.length);
  return value;
}
