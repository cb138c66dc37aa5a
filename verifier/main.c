// The command line of monocert-verify.
#include "verify.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS_VERIFIED, STATUS_REFUSED, STATUS_TROUBLE };

typedef struct {
  const char *name; // of the input, for messages
  BundleKind kind;
  bool json, exact;
} Options;

static const char usage[] =
    "usage: monocert-verify [--json] [--exact] [--refutation | --core] BUNDLE\n\n"
    "Checks a bundle of certificates. BUNDLE is a file, or - for standard input.\n\n"
    "  --json        print the verdict as one JSON object\n"
    "  --exact       refuse a byte order mark, CRLF and a missing last line end\n"
    "  --refutation  check a refutation instead\n"
    "  --core        check a bundle of Core alone instead\n"
    "  --help        print this text\n"
    "  --version     print the version\n\n"
    "The exit status is 0 if it is verified, 1 if it is refused, and 2 for any other trouble.\n";

static int trouble(const char *what, const char *why) {
  fprintf(stderr, "monocert-verify: %s: %s\n", what, why);
  return STATUS_TROUBLE;
}

// The text is printable ASCII. An empty one is null.
static void print_json_text(const char *key, const char *text) {
  printf(", \"%s\": %s", key, *text ? "\"" : "null");
  for (const char *at = text; *at; at++)
    printf(*at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
  fputs(*text ? "\"" : "", stdout);
}

static void print_refusal(const Options *options, const Refusal *refusal) {
  if (options->json) {
    printf("{\"verified\": false, \"rule\": \"%s\", \"line\": %u", refusal->rule, refusal->line);
    print_json_text("residue", refusal->subject);
    print_json_text("message", refusal->message);
    print_json_text("clause", refusal->clause);
    puts("}");
    return;
  }
  fprintf(stderr, "%s:%u: error[%s]: ", options->name, refusal->line, refusal->rule);
  if (*refusal->subject)
    fprintf(stderr, "in %s: ", refusal->subject);
  fprintf(stderr, "%s (clause %s)\n", refusal->message, refusal->clause);
}

static void print_json_counts(BundleKind kind, const Counts *counts) {
  printf("{\"verified\": true, \"definitions\": %u", counts->definitions);
  if (kind == BUNDLE_CERTIFICATES)
    printf(", \"residues\": %u, \"variants\": %u", counts->residues, counts->variants);
  if (kind == BUNDLE_REFUTATION)
    printf(", \"steps\": %u, \"exact\": %s", counts->steps, counts->format > 1 ? "true" : "false");
  else
    printf(", \"types\": %u", counts->types);
  printf(", \"format\": %u}\n", counts->format);
}

static void print_counts(const Options *options, const Counts *counts) {
  if (options->kind == BUNDLE_CERTIFICATES)
    printf("verified: definitions %u, residues %u, variants %u, types %u\n", counts->definitions, counts->residues,
           counts->variants, counts->types);
  else if (options->kind == BUNDLE_CORE)
    printf("verified: core, definitions %u, types %u\n", counts->definitions, counts->types);
  else
    printf("verified: refutation, definitions %u, steps %u\n", counts->definitions, counts->steps);

  if (options->kind == BUNDLE_REFUTATION && counts->format == 1)
    fprintf(stderr,
            "%s: note: a refutation of format 1 makes a weaker claim: that no format 1 certificates exist. "
            "The program may still be finite; certify it again to know.\n",
            options->name);
}

// Undoes what editors and git do to a text file, in place. There is room for one more byte. Gives the new size.
static size_t normalize(char *bytes, size_t size) {
  size_t from = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  size_t kept = from == 0 && !memchr(bytes, '\r', size) ? size : 0; // most bundles have nothing to drop
  for (from += kept; from < size; from++) {
    bool ends_line = bytes[from] == '\r' && from + 1 < size && bytes[from + 1] == '\n';
    if (!ends_line)
      bytes[kept++] = bytes[from];
  }
  if (kept > 0 && bytes[kept - 1] != '\n')
    bytes[kept++] = '\n';
  return kept;
}

// Reads no more than the limit, which is enough to have the bundle refused. Below it, there is room for one more byte.
// Gives false, with errno set, on failure. The caller frees the bytes either way.
static bool read_all(FILE *file, char **bytes, size_t *size) {
  for (size_t capacity = 1 << 16;; capacity *= 2) {
    char *grown = realloc(*bytes, capacity);
    if (!grown)
      return false;
    *bytes = grown;
    *size += fread(grown + *size, 1, capacity - *size, file);
    if (*size < capacity || capacity == BUNDLE_SIZE_LIMIT)
      return !ferror(file);
  }
}

static int verify_bytes(const Options *options, char *bytes, size_t size) {
  if (!options->exact && size < BUNDLE_SIZE_LIMIT)
    size = normalize(bytes, size);
  Verdict verdict = verify_bundle(bytes, size, options->kind);
  if (verdict.outcome == VERDICT_NO_MEMORY)
    return trouble(options->name, strerror(ENOMEM));
  if (verdict.outcome != VERDICT_VERIFIED) {
    print_refusal(options, &verdict.refusal);
    return STATUS_REFUSED;
  }
  if (options->json)
    print_json_counts(options->kind, &verdict.counts);
  else
    print_counts(options, &verdict.counts);
  return STATUS_VERIFIED;
}

static int verify_path(Options *options, const char *path) {
  bool piped = strcmp(path, "-") == 0;
  options->name = piped ? "<stdin>" : path;
  char *bytes = NULL;
  size_t size = 0;
  bool is_read = (piped || freopen(path, "rb", stdin)) && read_all(stdin, &bytes, &size);
  int status = is_read ? verify_bytes(options, bytes, size) : trouble(options->name, strerror(errno));
  free(bytes);
  return status;
}

static int run(int count, char **arguments) {
  Options options = {.kind = BUNDLE_CERTIFICATES};
  const char *path = NULL;
  for (int i = 1; i < count; i++) {
    const char *word = arguments[i];
    if (strcmp(word, "--help") == 0)
      return fputs(usage, stdout) == EOF ? STATUS_TROUBLE : EXIT_SUCCESS;
    if (strcmp(word, "--version") == 0)
      return puts("monocert-verify " MONOCERT_VERSION) == EOF ? STATUS_TROUBLE : EXIT_SUCCESS;
    if (strcmp(word, "--json") == 0)
      options.json = true;
    else if (strcmp(word, "--exact") == 0)
      options.exact = true;
    else if (strcmp(word, "--refutation") == 0 && options.kind != BUNDLE_CORE)
      options.kind = BUNDLE_REFUTATION;
    else if (strcmp(word, "--core") == 0 && options.kind != BUNDLE_REFUTATION)
      options.kind = BUNDLE_CORE;
    else if (!path && (word[0] != '-' || word[1] == '\0'))
      path = word;
    else
      return trouble(word, "not an option that fits here, or the one bundle; see --help");
  }
  return path ? verify_path(&options, path) : trouble("no bundle given", "see --help");
}

int main(int count, char **arguments) {
  int status = run(count, arguments);
  if (fflush(stdout) != 0 || ferror(stdout))
    return trouble("standard output", strerror(errno));
  return status;
}
