// Exit statuses, and messages about failures that have no place in a program.
#ifndef DRIVER_STATUS_H
#define DRIVER_STATUS_H

typedef enum {
  STATUS_OK,
  STATUS_REFUSED,     // An error in the source, the bundle, or against the policy.
  STATUS_ENVIRONMENT, // Wrong usage, or a file, `go` or the verifier is missing.
  STATUS_FAULT,       // A fault of the compiler.
} Status;

// Prints "monocert: error: " and the message, as a line on standard error. Returns `status`.
Status status_fail(Status status, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
