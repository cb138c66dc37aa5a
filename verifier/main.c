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
    "  --help        print this text\n  --version     print the version\n\n"
    "The exit status is 0 if it is verified, 1 if it is refused, and 2 for any other trouble.\n";

static int trouble(const char *what, const char *why) {
  fprintf(stderr, "monocert-verify: %s: %s\n", what, why);
  return STATUS_TROUBLE;
}

// The text is printable ASCII. An empty one is null.
static void print_json_text(const char *before, const char *text, const char *after) {
  printf("%s%s", before, *text ? "\"" : "null");
  for (; *text; text++)
    printf("%s%c%s", *text == '"' || *text == '\\' ? "\\" : "", *text, text[1] ? "" : "\"");
  fputs(after, stdout);
}

static int report(const Verdict *verdict, const char *name, bool json, bool refutation) {
  bool verified = verdict->outcome == VERDICT_VERIFIED, named = *verdict->residue;
  if (verified && refutation)
    printf(json ? "{\"verified\": true, \"definitions\": %u, \"steps\": %u}\n"
                : "verified: refutation, definitions %u, steps %u\n",
           verdict->definitions, verdict->steps);
  else if (verified)
    printf(json ? "{\"verified\": true, \"definitions\": %u, \"residues\": %u, \"variants\": %u, \"types\": %u}\n"
                : "verified: definitions %u, residues %u, variants %u, types %u\n",
           verdict->definitions, verdict->residues, verdict->variants, verdict->types);
  else if (json) {
    printf("{\"verified\": false, \"rule\": \"%s\", \"line\": %u", verdict->rule, verdict->line);
    print_json_text(", \"residue\": ", verdict->residue, "");
    print_json_text(", \"message\": ", verdict->message, "}\n");
  } else
    fprintf(stderr, "%s:%u: error[%s]: %s%s%s%s\n", name, verdict->line, verdict->rule, named ? "in " : "",
            verdict->residue, named ? ": " : "", verdict->message);
  return verified ? STATUS_VERIFIED : STATUS_REFUSED;
}

// Reads no more than the limit, which is enough to have the bundle refused.
static int verify_file(FILE *file, const char *name, bool json, bool refutation) {
  char *bytes = NULL, *grown = NULL;
  size_t size = 0, capacity = 0;
  while (file && size == capacity && size < BUNDLE_SIZE_LIMIT &&
         (grown = realloc(bytes, capacity += size ? size : 65536))) {
    bytes = grown;
    size += fread(bytes + size, 1, capacity - size, file);
  }
  int error = !grown || ferror(file) ? errno : 0;
  Verdict verdict = error ? (Verdict){.outcome = VERDICT_NO_MEMORY} : verify_bundle(bytes, size, refutation);
  free(bytes);
  if (verdict.outcome == VERDICT_NO_MEMORY)
    return trouble(name, strerror(error ? error : ENOMEM));
  return report(&verdict, name, json, refutation);
}

static int run(char **arguments) {
  const char *path = NULL;
  bool json = false, refutation = false;
  for (const char *word; (word = *++arguments);)
    if (strcmp(word, "--help") == 0 || strcmp(word, "--version") == 0)
      return fputs(word[2] == 'h' ? usage : "monocert-verify " MONOCERT_VERSION "\n", stdout) == EOF;
    else if (strcmp(word, "--json") == 0)
      json = true;
    else if (strcmp(word, "--refutation") == 0)
      refutation = true;
    else if (path || (word[0] == '-' && word[1] != '\0'))
      return trouble(word, "not an option or the one bundle; see --help");
    else
      path = word;
  if (!path)
    return trouble("no bundle given", "see --help");
  bool piped = strcmp(path, "-") == 0;
  return verify_file(piped ? stdin : freopen(path, "rb", stdin), piped ? "<stdin>" : path, json, refutation);
}

int main(int count, char **arguments) {
  int status = count > 0 ? run(arguments) : STATUS_TROUBLE;
  return fflush(stdout) == 0 && !ferror(stdout) ? status : trouble("standard output", strerror(errno));
}
