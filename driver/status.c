#include "driver/status.h"

#include <stdarg.h>
#include <stdio.h>

Status status_fail(Status status, const char *format, ...) {
  fputs(status == STATUS_FAULT ? "monocert: internal error: " : "monocert: error: ", stderr);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  return status;
}
