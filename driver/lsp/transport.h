// JSON-RPC messages on standard input and output, each after a header that gives its length.
#ifndef DRIVER_LSP_TRANSPORT_H
#define DRIVER_LSP_TRANSPORT_H

#include "base/buffer.h"

#include <jansson.h>

// Start one as `Transport transport = {.input.arena = arena};`.
typedef struct {
  Buffer input;
  size_t taken; // How much of `input` has been given out.
  bool failed;  // A header made no sense, or the output was closed. That has been reported, and nothing more is read.
} Transport;

// Waits for a message's content, which is valid until the next call. Returns false if there will be none.
bool transport_receive(Transport *transport, Text *content);
// Whether the start of another message, or the end of the input, has arrived.
bool transport_is_waiting(const Transport *transport);
// Takes the message, and adds its `jsonrpc` member.
void transport_send(Transport *transport, json_t *message);
// Takes the parameters.
void transport_notify(Transport *transport, const char *method, json_t *parameters);

// A JSON string, with U+FFFD for each byte that is not UTF-8.
json_t *transport_string(Arena *arena, Text text);
// Empty for anything but a string.
Text transport_text(const json_t *string);
// The member that a path such as "textDocument.uri" leads to, or NULL.
json_t *transport_member(json_t *value, const char *path);

#endif
