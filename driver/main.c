// `monocert`. specs/commands.md describes the command line, and driver/pipeline/pipeline.c the order of the phases.
#include "driver/audit/commands.h"
#include "driver/commands.h"
#include "driver/doc/doc.h"
#include "driver/format/format.h"
#include "driver/lsp/server.h"
#include "driver/options/syntax.h"
#include "driver/system/output.h"
#include "driver/system/signals.h"
#include "driver/system/stack.h"
#include "driver/test/test.h"

#include <fcntl.h>
#include <unistd.h>

// If a standard stream is closed, the next file to be opened would take its number and receive its output.
static void occupy_closed_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", O_RDONLY);
}

static Status print_help(Arena *arena, Command command) {
  Buffer help = {.arena = arena};
  syntax_write_help(&help, command);
  return output_write_report(NULL, buffer_text(&help));
}

static Status dispatch(Arena *arena, const Options *options) {
  if (options->version)
    return output_write(NULL, TEXT("monocert " MONOCERT_VERSION "\n"));
  if (options->help)
    return print_help(arena, options->command);
  switch (options->command) {
  case COMMAND_RUN:
  case COMMAND_BUILD:
  case COMMAND_EMIT:
  case COMMAND_CHECK:
  case COMMAND_CERTIFY: return compile_command(arena, options);
  case COMMAND_AUDIT: return audit_command(arena, options);
  case COMMAND_WHY:
  case COMMAND_SHOW: return residue_command(arena, options);
  case COMMAND_EXPLAIN: return explain_command(arena, options);
  case COMMAND_FMT: return format_command(options);
  case COMMAND_TEST: return test_command(options);
  case COMMAND_DOC: return doc_command(arena, options);
  case COMMAND_LSP: return server_command(arena, options);
  case COMMAND_NONE: break;
  }
  return print_help(arena, COMMAND_NONE);
}

static Status run_command_line(int count, char **words) {
  Arena arena = {0};
  Options options;
  Status status = options_parse(&arena, count, words, &options);
  if (status == STATUS_OK)
    status = dispatch(&arena, &options);
  arena_free(&arena);
  return status;
}

int main(int count, char **words) {
  occupy_closed_streams();
  signals_ignore_failed_writes(true);
  // Were it ignored by whoever started us, the verifier's exit status would be lost.
  signal(SIGCHLD, SIG_DFL);
  return (int)stack_run(run_command_line, count, words);
}
