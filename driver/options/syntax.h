// The commands and flags that exist. Parsing and `--help` both read these tables.
#ifndef DRIVER_OPTIONS_SYNTAX_H
#define DRIVER_OPTIONS_SYNTAX_H

#include "base/buffer.h"
#include "driver/options/options.h"

typedef struct {
  const char *name, *operands, *summary;
} CommandSyntax;

typedef enum {
  FLAG_OUTPUT,
  FLAG_CERT,
  FLAG_NO_CERTS,
  FLAG_PLAIN,
  FLAG_DUMP,
  FLAG_DEBUG,
  FLAG_PROFILE,
  FLAG_CORE,
  FLAG_REFUTATION,
  FLAG_PACKAGE,
  FLAG_MARSHAL,
  FLAG_FORMAT,
  FLAG_SOURCE,
  FLAG_BASELINE,
  FLAG_BASE,
  FLAG_BUILT,
  FLAG_POLICY,
  FLAG_CHECK,
  FLAG_ONLY,
  FLAG_TIME_LIMIT,
  FLAG_MARKDOWN,
  FLAG_STDIO,
  FLAG_MAX_RESIDUES,
  FLAG_TIMINGS,
  FLAG_JSON,
  FLAG_HELP,
  FLAG_VERSION,
  FLAG_COUNT,
} Flag;

typedef struct {
  const char *name, *letter;
  const char *value; // What it takes, or NULL.
  unsigned commands; // Bit n is set if Command n has it.
  const char *summary;
} FlagSyntax;

extern const CommandSyntax command_syntax[COMMAND_NONE];
extern const FlagSyntax flag_syntax[FLAG_COUNT];

bool syntax_command_has_flag(Command command, Flag flag);
// The help for one command, or with COMMAND_NONE for the whole program.
void syntax_write_help(Buffer *out, Command command);

#endif
