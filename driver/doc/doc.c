#include "driver/doc/doc.h"

#include "base/diagnostic_print.h"
#include "base/file.h"
#include "base/near.h"
#include "certs/audit/wording.h"
#include "driver/doc/outline.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "driver/system/terminal.h"
#include "frontend/standard.h"

#include <ctype.h>
#include <stdio.h>
#include <unistd.h>

// A module or a file, and which of its entries are wanted.
typedef struct {
  Text title;
  Outline outline;
  bool is_whole; // Its opening comment is wanted too.
  Numbers entries;
} Section;

typedef ARRAY(Section) Sections;

static Section whole_section(Arena *arena, Text title, SourceFile file) {
  Section section = {.title = title, .outline = outline_read(arena, file), .is_whole = true};
  for (uint32_t i = 0; i < section.outline.entries.count; i++)
    if (section.outline.entries.items[i].is_public && section.outline.entries.items[i].parent == NONE)
      ARRAY_PUSH(arena, &section.entries, i);
  return section;
}

// The prelude comes first.
static Sections library_sections(Arena *arena) {
  Sections sections = {0};
  ARRAY_PUSH(arena, &sections, whole_section(arena, TEXT("Prelude"), module_standard_file(arena, TEXT("Prelude"))));
  for (uint32_t i = 0; module_standard_name(i).length > 0; i++) {
    const Text name = module_standard_name(i);
    if (!text_is(name, "Prelude"))
      ARRAY_PUSH(arena, &sections, whole_section(arena, name, module_standard_file(arena, name)));
  }
  return sections;
}

// ---- Choosing

static Status choose_file(Arena *arena, const char *path, Sections *chosen) {
  const Text name = text_of(path_is_standard(path) ? "<stdin>" : path);
  Text contents;
  const int error = path_is_standard(path) ? file_read_descriptor(arena, STDIN_FILENO, FILE_SOURCE_LIMIT, &contents)
                                           : file_read(arena, path, FILE_SOURCE_LIMIT, &contents);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", name.bytes, strerror(error));
  ARRAY_PUSH(arena, chosen, whole_section(arena, name, (SourceFile){name, name, contents}));
  const Diagnostics *diagnostics = &chosen->items[0].outline.diagnostics;
  Buffer report = {.arena = arena};
  diagnostics_print_text(&report, diagnostics, terminal_has_colour());
  fwrite(buffer_text(&report).bytes, 1, report.length, stderr);
  return diagnostics->error_count == 0 ? STATUS_OK : STATUS_REFUSED;
}

// Whether the entry is `insert`, `Map.insert`, or as a member of a type or a trait, `Option.Some`.
static bool answers_to(Arena *arena, const Section *section, const OutlineEntry *entry, Near *near) {
  const Text owner = entry->parent == NONE ? section->title : section->outline.entries.items[entry->parent].name;
  const Text names[] = {entry->name,
                        text_format(arena, "%.*s.%.*s", TEXT_ARGUMENTS(section->title), TEXT_ARGUMENTS(entry->name)),
                        text_format(arena, "%.*s.%.*s", TEXT_ARGUMENTS(owner), TEXT_ARGUMENTS(entry->name))};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (text_equal(names[i], near->wanted))
      return true;
    near_consider(near, names[i]);
  }
  return false;
}

// A constructor or a method is shown as its whole type or trait.
static Section narrow(Arena *arena, Section section, Near *near) {
  near_consider(near, section.title);
  if (text_equal(section.title, near->wanted))
    return section;
  section.is_whole = false;
  section.entries = (Numbers){0};
  for (uint32_t i = 0; i < section.outline.entries.count; i++) {
    const OutlineEntry *entry = &section.outline.entries.items[i];
    if (!entry->is_public || entry->kind == OUTLINE_FIELD || !answers_to(arena, &section, entry, near))
      continue;
    const uint32_t shown = entry->parent == NONE ? i : entry->parent;
    if (section.entries.count == 0 || section.entries.items[section.entries.count - 1] != shown)
      ARRAY_PUSH(arena, &section.entries, shown);
  }
  return section;
}

static Status choose_name(Arena *arena, Text name, Sections *chosen) {
  const Sections library = library_sections(arena);
  Near near = {.wanted = name};
  for (uint32_t i = 0; i < library.count; i++) {
    const Section section = narrow(arena, library.items[i], &near);
    if (section.is_whole || section.entries.count > 0)
      ARRAY_PUSH(arena, chosen, section);
  }
  if (chosen->count > 0)
    return STATUS_OK;
  const Text hint = near.best.length > 0 ? text_format(arena, "did you mean `%.*s`?", TEXT_ARGUMENTS(near.best))
                                         : TEXT("`monocert doc` prints all of it");
  return status_fail(STATUS_REFUSED, "the library has no `%.*s`; %s", TEXT_ARGUMENTS(wording_printable(arena, name)),
                     hint.bytes);
}

static bool names_file(const char *subject) {
  return path_is_standard(subject) || strchr(subject, '/') != NULL || text_ends_with(text_of(subject), TEXT(".mc"));
}

// ---- As text

static void write_lines(Buffer *out, const char *indent, Text text) {
  for (Text line; lines_next(&text, &line);) {
    line.length -= text_ends_with(line, TEXT("\r"));
    buffer_add_string(out, line.length > 0 ? indent : "");
    for (Text part; lines_next_part(&line, '\t', &part);)
      buffer_format(out, "%.*s%s", TEXT_ARGUMENTS(wording_printable(out->arena, part)), line.length > 0 ? "\t" : "");
    buffer_add_byte(out, '\n');
  }
}

static void write_text(Buffer *out, const Section *section) {
  buffer_add_string(out, out->length > 0 ? "\n" : "");
  write_lines(out, "module ", section->title);
  if (section->is_whole)
    write_lines(out, "    ", section->outline.comment);
  for (uint32_t i = 0; i < section->entries.count; i++) {
    const OutlineEntry *entry = &section->outline.entries.items[section->entries.items[i]];
    buffer_add_byte(out, '\n');
    write_lines(out, "", entry->display);
    write_lines(out, "    ", entry->comment);
  }
}

// ---- As Markdown

// On one line. A comment is taken to be Markdown already.
static void write_prose(Buffer *out, Text text, bool in_table) {
  for (size_t i = 0; i < text.length; i++) {
    const bool is_blank = isspace((unsigned char)text.bytes[i]);
    if (is_blank && (i + 1 == text.length || isspace((unsigned char)text.bytes[i + 1])))
      continue;
    buffer_add_string(out, in_table && text.bytes[i] == '|' ? "\\" : "");
    buffer_add(out, is_blank ? TEXT(" ") : text_slice(text, i, i + 1));
  }
}

static Text without_keyword(Text signature) {
  const size_t length = text_starts_with(signature, TEXT("fn "))    ? 3
                        : text_starts_with(signature, TEXT("let ")) ? 4
                                                                    : 0;
  return text_slice(signature, length, signature.length);
}

static void write_markdown(Buffer *out, const Section *section) {
  buffer_format(out, "%s## %.*s\n\n", out->length > 0 ? "\n" : "", TEXT_ARGUMENTS(section->title));
  if (section->is_whole && section->outline.comment.length > 0) {
    write_prose(out, section->outline.comment, false);
    buffer_add_string(out, "\n\n");
  }
  buffer_add_string(out, "| name | meaning |\n|---|---|\n");
  for (uint32_t i = 0; i < section->entries.count; i++) {
    const OutlineEntry *entry = &section->outline.entries.items[section->entries.items[i]];
    buffer_add_string(out, "| `");
    write_prose(out, without_keyword(entry->signature), true);
    buffer_add_string(out, "` | ");
    write_prose(out, entry->comment, true);
    buffer_add_string(out, " |\n");
  }
}

static void write_contents(Buffer *out, Sections sections) {
  for (uint32_t i = 0; i < sections.count; i++) {
    const Text title = sections.items[i].title;
    buffer_format(out, "%s[%.*s](#", i == 0 ? "Modules: " : ", ", TEXT_ARGUMENTS(title));
    for (size_t j = 0; j < title.length; j++)
      buffer_add_byte(out, (char)tolower((unsigned char)title.bytes[j]));
    buffer_add_byte(out, ')');
  }
  buffer_add_string(out, ".\n");
}

Status doc_command(Arena *arena, const Options *options) {
  Sections sections = {0};
  Status status = STATUS_OK;
  if (options->subject == NULL)
    sections = library_sections(arena);
  else if (names_file(options->subject))
    status = choose_file(arena, options->subject, &sections);
  else
    status = choose_name(arena, text_of(options->subject), &sections);
  if (status != STATUS_OK)
    return status;
  Buffer out = {.arena = arena};
  if (options->markdown && sections.count > 1)
    write_contents(&out, sections);
  for (uint32_t i = 0; i < sections.count; i++)
    (options->markdown ? write_markdown : write_text)(&out, &sections.items[i]);
  return output_write_report(NULL, buffer_text(&out));
}
