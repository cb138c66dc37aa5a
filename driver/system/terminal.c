#include "driver/system/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool terminal_is_capable(void) {
  const char *kind = getenv("TERM");
  return isatty(STDERR_FILENO) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

bool terminal_has_colour(void) {
  const char *refusal = getenv("NO_COLOR");
  return terminal_is_capable() && (refusal == NULL || *refusal == '\0');
}
