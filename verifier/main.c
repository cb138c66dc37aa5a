// The command line of monocert-verify.
#include "verify.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS_VERIFIED, STATUS_REFUSED, STATUS_TROUBLE };

static const char usage[] =
    "usage: monocert-verify [--json] [--refutation] BUNDLE\n\n"
    "Checks a bundle of certificates. BUNDLE is a file, or - for standard input.\n\n"
    "  --json        print the verdict as one JSON object\n"
    "  --refutation  check a refutation instead\n"
    "  --help        print this text\n"
    "  --version     print the version\n\n"
    "The exit status is 0 if it is verified, 1 if it is refused, and 2 for any other trouble.\n";

// Reads no more than the limit, which is enough to have the bundle refused. NULL and errno on failure.
static char *read_all(FILE *file, size_t *size) {
  char *bytes = NULL;
  for (size_t capacity = 1 << 16; file; capacity *= 2) {
    char *grown = realloc(bytes, capacity);
    if (!grown)
      break;
    bytes = grown;
    *size += fread(bytes + *size, 1, capacity - *size, file);
    if (ferror(file))
      break;
    if (*size < capacity || *size >= BUNDLE_SIZE_LIMIT)
      return bytes;
  }
  free(bytes);
  return NULL;
}

// The text is printable ASCII. An empty one is null.
static void print_json_text(const char *key, const char *text) {
  printf(", \"%s\": %s", key, *text ? "\"" : "null");
  for (; *text; text++)
    printf("%s%c%s", *text == '"' || *text == '\\' ? "\\" : "", *text, text[1] ? "" : "\"");
}

static int report(const Verdict *verdict, const char *name, bool json, bool refutation) {
  bool verified = verdict->outcome == VERDICT_VERIFIED;
  if (verified && refutation)
    printf(json ? "{\"verified\": true, \"definitions\": %u, \"steps\": %u}\n"
                : "verified: refutation, definitions %u, steps %u\n",
           verdict->definitions, verdict->cycle_steps);
  else if (verified)
    printf(json ? "{\"verified\": true, \"definitions\": %u, \"residues\": %u, \"variants\": %u, \"types\": %u}\n"
                : "verified: definitions %u, residues %u, variants %u, types %u\n",
           verdict->definitions, verdict->residues, verdict->variants, verdict->types);
  else if (json) {
    printf("{\"verified\": false, \"rule\": \"%s\", \"line\": %u", verdict->rule, verdict->line);
    print_json_text("residue", verdict->residue);
    print_json_text("message", verdict->message);
    puts("}");
  } else
    fprintf(stderr, "%s:%u: error[%s]: %s%s%s%s\n", name, verdict->line, verdict->rule, *verdict->residue ? "in " : "",
            verdict->residue, *verdict->residue ? ": " : "", verdict->message);
  return verified ? STATUS_VERIFIED : STATUS_REFUSED;
}

static int trouble(const char *what, const char *why) {
  fprintf(stderr, "monocert-verify: %s: %s\n", what, why);
  return STATUS_TROUBLE;
}

static int verify_file(const char *path, bool json, bool refutation) {
  FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
  const char *name = file == stdin ? "<stdin>" : path;
  size_t size = 0;
  char *bytes = read_all(file, &size);
  if (!bytes)
    return trouble(name, strerror(errno));
  fclose(file);
  Verdict verdict = verify_bundle(bytes, size, refutation);
  free(bytes);
  return verdict.outcome == VERDICT_NO_MEMORY ? trouble(name, strerror(ENOMEM))
                                              : report(&verdict, name, json, refutation);
}

static int run(int count, char **arguments) {
  const char *path = NULL;
  bool json = false, refutation = false;
  for (int i = 1; i < count; i++) {
    const char *argument = arguments[i];
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "--version") == 0)
      return fputs(argument[2] == 'h' ? usage : "monocert-verify " MONOCERT_VERSION "\n", stdout) < 0 ? STATUS_TROUBLE
                                                                                                      : 0;
    if (strcmp(argument, "--json") == 0)
      json = true;
    else if (strcmp(argument, "--refutation") == 0)
      refutation = true;
    else if (argument[0] == '-' && argument[1] != '\0')
      return trouble(argument, "unknown option; see --help");
    else if (path)
      return trouble(argument, "only one bundle can be checked at a time");
    else
      path = argument;
  }
  return path ? verify_file(path, json, refutation) : trouble("no bundle given", "see --help");
}

int main(int count, char **arguments) {
  int status = run(count, arguments);
  return fflush(stdout) == 0 && !ferror(stdout) ? status : trouble("standard output", strerror(errno));
}
