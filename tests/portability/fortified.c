// Debian compiles its static libraries against glibc, whose checked forms of these functions musl lacks. With them,
// those libraries link against musl. Nothing of Monocert's own calls them.
#define _GNU_SOURCE // vasprintf
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>

int __vasprintf_chk(char **text, int level, const char *format, va_list arguments) {
  (void)level;
  return vasprintf(text, format, arguments);
}

int __asprintf_chk(char **text, int level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int length = __vasprintf_chk(text, level, format, arguments);
  va_end(arguments);
  return length;
}

int __vsnprintf_chk(char *text, size_t limit, int level, size_t room, const char *format, va_list arguments) {
  (void)level, (void)room;
  return vsnprintf(text, limit, format, arguments);
}

int __snprintf_chk(char *text, size_t limit, int level, size_t room, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int length = __vsnprintf_chk(text, limit, level, room, format, arguments);
  va_end(arguments);
  return length;
}

int __vfprintf_chk(FILE *file, int level, const char *format, va_list arguments) {
  (void)level;
  return vfprintf(file, format, arguments);
}

char *__strncpy_chk(char *target, const char *source, size_t length, size_t room) {
  (void)room;
  return strncpy(target, source, length);
}

long __fdelt_chk(long descriptor) {
  return descriptor / (long)(8 * sizeof(long));
}
