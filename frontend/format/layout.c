#include "frontend/format/layout.h"

// In Unicode scalar values, up to any line feed.
static uint32_t first_line_width(Text text) {
  uint32_t width = 0;
  for (size_t i = 0; i < text.length && text.bytes[i] != '\n'; i++)
    width += (text.bytes[i] & 0xC0) != 0x80;
  return width;
}

static bool has_line_feed(Text text) {
  return text.length > 0 && memchr(text.bytes, '\n', text.length) != NULL;
}

void layout_text(TextLayout *layout, PieceKind kind, uint32_t group, Text text) {
  ARRAY_PUSH(layout->arena, &layout->pieces, (Piece){kind, group, text, layout->width, layout->forced});
  if (kind == PIECE_TEXT)
    layout->width += first_line_width(text);
  else if (kind == PIECE_SPACE || kind == PIECE_GAP || kind == PIECE_FILL)
    layout->width++;
  layout->forced += kind == PIECE_LINE || kind == PIECE_COMMENT || has_line_feed(text);
}

void layout_add(TextLayout *layout, PieceKind kind, uint32_t group) {
  layout_text(layout, kind, group, TEXT(""));
}

uint32_t layout_open(TextLayout *layout) {
  ARRAY_PUSH(layout->arena, &layout->groups, (Group){.start = layout->pieces.count, .anchor = NONE});
  layout_add(layout, PIECE_OPEN, layout->groups.count - 1);
  return layout->groups.count - 1;
}

void layout_close(TextLayout *layout, uint32_t group) {
  layout->groups.items[group].end = layout->pieces.count;
}

// A position may be that of the piece after the last.
static Piece piece_at(const TextLayout *layout, uint32_t position) {
  if (position < layout->pieces.count)
    return layout->pieces.items[position];
  return (Piece){.kind = PIECE_LINE, .width_before = layout->width, .forced_before = layout->forced};
}

bool layout_is_forced(const TextLayout *layout, uint32_t start, uint32_t end) {
  return piece_at(layout, end).forced_before > piece_at(layout, start).forced_before;
}

static uint32_t width_between(const TextLayout *layout, uint32_t start, uint32_t end) {
  return piece_at(layout, end).width_before - piece_at(layout, start).width_before;
}

// ---- Printing

// Line ends and spaces are owed until a text follows, so that none is doubled or left at the end of a line.
typedef struct {
  TextLayout *layout;
  Buffer out;
  uint32_t indent;
  uint32_t column; // Where the next text starts, but for a space that is owed.
  uint32_t lines_owed;
  bool owes_space;
} Printer;

static GroupState state_of(const Printer *printer, const Piece *piece) {
  return printer->layout->groups.items[piece->group].state;
}

static uint32_t next_column(const Printer *printer) {
  return printer->column + (printer->owes_space && printer->lines_owed == 0);
}

// The width from a position up to where the line can next end; or anything above LAYOUT_WIDTH.
static uint32_t width_to_break(const Printer *printer, uint32_t position) {
  uint32_t width = 0;
  for (; position < printer->layout->pieces.count && width <= LAYOUT_WIDTH; position++) {
    const Piece *piece = &printer->layout->pieces.items[position];
    const bool is_break = piece->kind == PIECE_BREAK || piece->kind == PIECE_GAP || piece->kind == PIECE_FILL;
    if (is_break && state_of(printer, piece) != GROUP_FLAT)
      break;
    if (piece->kind == PIECE_IF_BROKEN && state_of(printer, piece) == GROUP_BROKEN)
      width += first_line_width(piece->text);
    width += width_between(printer->layout, position, position + 1);
    if (layout_is_forced(printer->layout, position, position + 1))
      break;
  }
  return width;
}

static GroupState decide(const Printer *printer, const Group *group) {
  const TextLayout *layout = printer->layout;
  const bool is_forced = layout_is_forced(layout, group->start, group->end);
  const uint32_t width = width_between(layout, group->start, group->end);
  if (!is_forced && next_column(printer) + width + width_to_break(printer, group->end) <= LAYOUT_WIDTH)
    return GROUP_FLAT;
  if (group->anchor == NONE || layout_is_forced(layout, group->start, group->anchor))
    return GROUP_BROKEN;
  // The width has a space that a new line would drop, or a closing bracket where it would add a comma.
  if (group->may_move && !is_forced && printer->indent + LAYOUT_INDENT + width <= LAYOUT_WIDTH)
    return GROUP_BROKEN;
  const bool head_fits = next_column(printer) + width_between(layout, group->start, group->anchor) <= LAYOUT_WIDTH;
  return head_fits ? GROUP_FLAT : GROUP_BROKEN;
}

static void end_line(Printer *printer) {
  printer->lines_owed += printer->lines_owed == 0;
  printer->column = printer->indent;
}

static void print_text(Printer *printer, Text text) {
  if (printer->lines_owed > 0 && printer->out.length > 0) {
    buffer_add_string(&printer->out, printer->lines_owed > 1 ? "\n\n" : "\n");
    for (uint32_t i = 0; i < printer->column; i++)
      buffer_add_byte(&printer->out, ' ');
  } else if (printer->owes_space && printer->out.length > 0) {
    buffer_add_byte(&printer->out, ' ');
    printer->column++;
  }
  printer->lines_owed = 0;
  printer->owes_space = false;
  buffer_add(&printer->out, text);

  size_t last_line = text.length;
  while (last_line > 0 && text.bytes[last_line - 1] != '\n')
    last_line--;
  printer->column = (last_line > 0 ? 0 : printer->column) + first_line_width(text_slice(text, last_line, text.length));
}

static void print_piece(Printer *printer, uint32_t position) {
  const Piece *piece = &printer->layout->pieces.items[position];
  bool is_broken = piece->group != NONE && state_of(printer, piece) == GROUP_BROKEN;
  switch (piece->kind) {
  case PIECE_TEXT: print_text(printer, piece->text); break;
  case PIECE_IF_BROKEN:
    if (is_broken)
      print_text(printer, piece->text);
    break;
  case PIECE_COMMENT:
    printer->owes_space = true;
    print_text(printer, piece->text);
    end_line(printer);
    break;
  case PIECE_SPACE: printer->owes_space = true; break;
  case PIECE_FILL:
  case PIECE_BREAK:
  case PIECE_GAP:
    if (piece->kind == PIECE_FILL && is_broken)
      is_broken = printer->column + 1 + width_to_break(printer, position + 1) > LAYOUT_WIDTH;
    if (is_broken)
      end_line(printer);
    else
      printer->owes_space |= piece->kind != PIECE_BREAK;
    break;
  case PIECE_LINE: end_line(printer); break;
  case PIECE_BLANK: printer->lines_owed = printer->lines_owed > 0 ? 2 : 0; break;
  case PIECE_OPEN: {
    Group *group = &printer->layout->groups.items[piece->group];
    group->state = decide(printer, group);
    break;
  }
  case PIECE_INDENT: printer->indent += is_broken ? LAYOUT_INDENT : 0; break;
  case PIECE_OUTDENT: printer->indent -= is_broken ? LAYOUT_INDENT : 0; break;
  }
}

Text layout_print(TextLayout *layout) {
  Printer printer = {.layout = layout, .out = {.arena = layout->arena}};
  for (uint32_t i = 0; i < layout->pieces.count; i++)
    print_piece(&printer, i);
  if (printer.out.length > 0)
    buffer_add_byte(&printer.out, '\n');
  return buffer_text(&printer.out);
}
