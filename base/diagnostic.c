#include "base/diagnostic.h"

Diagnostic *diagnostic_report(Diagnostics *diagnostics, const char *code, Place place, const char *format, ...) {
  Buffer message = {.arena = diagnostics->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&message, format, arguments);
  va_end(arguments);
  const Diagnostic diagnostic = {.code = code, .message = buffer_text(&message), .place = place};
  diagnostics->error_count += !diagnostic_is_warning(&diagnostic);
  ARRAY_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
  return &diagnostics->list.items[diagnostics->list.count - 1];
}

void diagnostic_note(Diagnostics *diagnostics, Place place, const char *format, ...) {
  Buffer message = {.arena = diagnostics->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&message, format, arguments);
  va_end(arguments);
  Diagnostic *latest = &diagnostics->list.items[diagnostics->list.count - 1];
  ARRAY_PUSH(diagnostics->arena, &latest->notes, (DiagnosticNote){buffer_text(&message), place});
}

void diagnostic_offer(Diagnostics *diagnostics, DiagnosticFix fix) {
  Diagnostic *latest = &diagnostics->list.items[diagnostics->list.count - 1];
  if (fix.place.line == 0)
    fix.place = latest->place;
  fix.written.bytes = text_to_string(diagnostics->arena, fix.written);
  fix.meant.bytes = text_to_string(diagnostics->arena, fix.meant);
  ARRAY_PUSH(diagnostics->arena, &latest->fixes, fix);
}

void diagnostic_suggest(Diagnostics *diagnostics, Text written, Text meant) {
  diagnostic_note(diagnostics, (Place){0}, "did you mean `%.*s`?", TEXT_ARGUMENTS(meant));
  diagnostic_offer(diagnostics, (DiagnosticFix){.written = written, .meant = meant});
}

bool diagnostic_is_warning(const Diagnostic *diagnostic) {
  return diagnostic->code[0] == 'W';
}
