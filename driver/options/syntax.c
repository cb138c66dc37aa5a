#include "driver/options/syntax.h"

const CommandSyntax command_syntax[COMMAND_NONE] = {
    [COMMAND_RUN] = {"run", "INPUT [-- ARGS]", "build a program and run it"},
    [COMMAND_BUILD] = {"build", "INPUT [-o EXE]", "build an executable, named after INPUT by default"},
    [COMMAND_EMIT] = {"emit", "INPUT [-o FILE.go]", "write one Go file, to standard output by default"},
    [COMMAND_CHECK] = {"check", "FILE", "parse, type and judge finiteness; needs no main"},
    [COMMAND_CERTIFY] = {"certify", "FILE [-o BUNDLE]", "write the bundle, NAME.cert.yaml by default, verified"},
    [COMMAND_AUDIT] = {"audit", "INPUT [-o FILE]", "verify, then report the instantiation sets"},
    [COMMAND_WHY] = {"why", "INPUT RESIDUE", "show the chain of uses from a root to a residue"},
    [COMMAND_SHOW] = {"show", "INPUT RESIDUE", "print a residue's certificate in words, with its body"},
    [COMMAND_EXPLAIN] = {"explain", "[CODE]", "describe a diagnostic or a verifier rule, or list them"},
    [COMMAND_FMT] = {"fmt", "PATH...", "format files, and the .mc files under folders; - is a filter"},
    [COMMAND_TEST] = {"test", "[PATH...]", "run the tests of files and folders, by default of ."},
    [COMMAND_DOC] = {"doc", "[NAME | FILE]", "print signatures and comments, of the library or a file"},
    [COMMAND_LSP] = {"lsp", "", "serve an editor on standard input and output"},
};

enum {
  MAKING_GO = 1U << COMMAND_RUN | 1U << COMMAND_BUILD | 1U << COMMAND_EMIT,
  WRITING = 1U << COMMAND_BUILD | 1U << COMMAND_EMIT | 1U << COMMAND_CERTIFY | 1U << COMMAND_AUDIT,
  PACKAGING = 1U << COMMAND_EMIT | 1U << COMMAND_CERTIFY | 1U << COMMAND_AUDIT | 1U << COMMAND_WHY | 1U << COMMAND_SHOW,
  SPECIALIZING = MAKING_GO | PACKAGING | 1U << COMMAND_TEST,
  COMPILING = SPECIALIZING | 1U << COMMAND_CHECK,
  EVERY = COMPILING | 1U << COMMAND_EXPLAIN | 1U << COMMAND_FMT | 1U << COMMAND_DOC | 1U << COMMAND_LSP |
          1U << COMMAND_NONE,
};

const FlagSyntax flag_syntax[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {"--output", "-o", "FILE", WRITING, "where to write; - is standard output"},
    [FLAG_CERT] = {"--cert", NULL, "FILE", MAKING_GO, "keep the verified bundle"},
    [FLAG_NO_CERTS] = {"--no-certs", NULL, NULL, MAKING_GO, "skip the bundle and the verifier, for a source file"},
    [FLAG_PLAIN] = {"--plain", NULL, NULL, MAKING_GO | 1U << COMMAND_TEST | 1U << COMMAND_AUDIT,
                    "skip every optional pass, and use no unsafe Go"},
    [FLAG_DUMP] = {"--dump", NULL, "PASS", MAKING_GO, "print the program after that pass, and stop; `list` names them"},
    [FLAG_CORE] = {"--core", NULL, "FILE", 1U << COMMAND_CHECK, "write the Core of the program, or of the package"},
    [FLAG_DEBUG] = {"--debug", NULL, NULL, MAKING_GO, "list a crash's callers, and build for a debugger"},
    [FLAG_PROFILE] = {"--profile", NULL, "FILE", 1U << COMMAND_RUN, "write a CPU profile, for `go tool pprof`"},
    [FLAG_REFUTATION] = {"--refutation", NULL, "FILE", 1U << COMMAND_CERTIFY,
                         "on E_POLYREC, keep the verified refutation"},
    [FLAG_PACKAGE] = {"--package", NULL, "NAME", PACKAGING | 1U << COMMAND_CHECK,
                      "make a Go library of the monomorphic pub functions"},
    [FLAG_MARSHAL] = {"--marshal", NULL, NULL, PACKAGING | 1U << COMMAND_CHECK,
                      "give a package's types the JSON of Json.encode"},
    [FLAG_FORMAT] = {"--format", NULL, "NAME[=FILE]", 1U << COMMAND_AUDIT,
                     "text, json, sarif, markdown, dot or html; may be repeated"},
    [FLAG_SOURCE] = {"--source", NULL, "FILE", 1U << COMMAND_AUDIT, "demand that the bundle be of this source"},
    [FLAG_BASELINE] = {"--baseline", NULL, "BUNDLE", 1U << COMMAND_AUDIT, "report what changed since this bundle"},
    [FLAG_BASE] = {"--base", NULL, "REVISION", 1U << COMMAND_AUDIT, "report what changed since this git revision"},
    [FLAG_BUILT] = {"--built", NULL, "FILE", 1U << COMMAND_AUDIT,
                    "demand that INPUT build exactly this Go file or executable"},
    [FLAG_POLICY] = {"--policy", NULL, "FILE", 1U << COMMAND_AUDIT, "enforce the limits in this YAML file"},
    [FLAG_CHECK] = {"--check", NULL, NULL, 1U << COMMAND_FMT, "write nothing; list the files that would change"},
    [FLAG_ONLY] = {"--only", NULL, "TEXT", 1U << COMMAND_TEST, "run only the tests whose names hold this text"},
    [FLAG_TIME_LIMIT] = {"--time-limit", NULL, "SECONDS", 1U << COMMAND_TEST,
                         "stop a test after so long, not after 60"},
    [FLAG_MARKDOWN] = {"--markdown", NULL, NULL, 1U << COMMAND_DOC, "print tables in Markdown"},
    [FLAG_STDIO] = {"--stdio", NULL, NULL, 1U << COMMAND_LSP, "change nothing; some editors always pass it"},
    [FLAG_MAX_RESIDUES] = {"--max-residues", NULL, "N", SPECIALIZING, "move the limit on residues from 1000000"},
    [FLAG_TIMINGS] = {"--timings", NULL, NULL, COMPILING, "print each phase's time on standard error"},
    [FLAG_JSON] = {"--json", NULL, NULL, COMPILING | 1U << COMMAND_FMT,
                   "print diagnostics as one JSON object per line"},
    [FLAG_HELP] = {"--help", "-h", NULL, EVERY, "print this help"},
    [FLAG_VERSION] = {"--version", NULL, NULL, EVERY, "print the version"},
};

bool syntax_command_has_flag(Command command, Flag flag) {
  return (flag_syntax[flag].commands >> command & 1U) != 0;
}

static void write_flags(Buffer *out, Command command) {
  buffer_add_string(out, "\nOptions:\n");
  for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
    const FlagSyntax *syntax = &flag_syntax[flag];
    if (!syntax_command_has_flag(command, flag))
      continue;
    const Text spelling = text_format(out->arena, "%s %s", syntax->name, syntax->value != NULL ? syntax->value : "");
    buffer_format(out, "  %2s%c %-20s %s\n", syntax->letter != NULL ? syntax->letter : "",
                  syntax->letter != NULL ? ',' : ' ', spelling.bytes, syntax->summary);
  }
}

void syntax_write_help(Buffer *out, Command command) {
  if (command != COMMAND_NONE) {
    const CommandSyntax *syntax = &command_syntax[command];
    buffer_format(out, "Usage: monocert %s [OPTIONS] %s\n\n  %s\n", syntax->name, syntax->operands, syntax->summary);
    write_flags(out, command);
    return;
  }
  buffer_add_string(
      out, "Usage: monocert COMMAND [OPTIONS]\n\n"
           "Compiles a small ML to Go, and has a separate verifier check every monomorphic copy.\n"
           "INPUT is a source file (.mc), Core as `check --core` writes it, or a bundle (.cert.yaml).\n\nCommands:\n");
  for (Command each = 0; each < COMMAND_NONE; each++)
    buffer_format(out, "  %-7s %-19s %s\n", command_syntax[each].name, command_syntax[each].operands,
                  command_syntax[each].summary);
  write_flags(out, command);
  buffer_add_string(out, "\n`monocert COMMAND --help` lists a command's options.\n"
                         "Exit status: 0 accepted, 1 input refused, 2 usage or environment, 3 compiler fault.\n");
}
