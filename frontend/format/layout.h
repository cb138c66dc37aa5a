// Text with places where a line may break, and the choice of those that do.
//
// Every break belongs to a *group*, whose breaks are all taken or all left. A group is left on one line if it fits
// there, with what follows it up to the next break. A group with an *anchor* needs only to fit that far, and leaves the
// rest to the groups inside it. That is what lets a block start on the line of the call that it is passed to:
//
//   each(fn(x) => {       the arguments' group has its anchor after the `{`, and stays unbroken
//     ...                 the block's group is broken
//   })
#ifndef FRONTEND_FORMAT_LAYOUT_H
#define FRONTEND_FORMAT_LAYOUT_H

#include "base/buffer.h"

enum { LAYOUT_WIDTH = 100, LAYOUT_INDENT = 2 };

typedef enum {
  PIECE_TEXT,
  PIECE_IF_BROKEN, // A text that is written only if its group is broken.
  PIECE_COMMENT,   // A text that ends its line. It breaks the groups around it, and its width does not count.
  PIECE_SPACE,     // None is written at either end of a line.
  PIECE_BREAK,     // A new line if its group is broken, and otherwise nothing.
  PIECE_GAP,       // Likewise, but otherwise a space.
  PIECE_FILL,      // A space, or a new line if its group is broken and what comes next does not fit.
  PIECE_LINE,      // A new line. It breaks the groups around it.
  PIECE_BLANK,     // An empty line, if a new one has just begun.
  PIECE_OPEN,      // Starts its group.
  PIECE_INDENT,    // These two count only if their group is broken.
  PIECE_OUTDENT,
} PieceKind;

typedef struct {
  PieceKind kind;
  uint32_t group; // Or NONE.
  Text text;
  uint32_t width_before;  // Of all earlier pieces, on one line.
  uint32_t forced_before; // How many of them must end a line.
} Piece;

typedef enum { GROUP_UNDECIDED, GROUP_FLAT, GROUP_BROKEN } GroupState;

// The first three are positions among the pieces.
typedef struct {
  uint32_t start, end;
  uint32_t anchor; // Or NONE.
  bool may_move;   // Rather than use its anchor, it breaks if its contents then fit on one line.
  GroupState state;
} Group;

// Start one as `TextLayout layout = {.arena = arena};`.
typedef struct {
  Arena *arena;
  ARRAY(Piece) pieces;
  ARRAY(Group) groups;
  uint32_t width, forced; // Of all the pieces.
} TextLayout;

// A text may have line feeds, after which it is written as it is.
void layout_text(TextLayout *layout, PieceKind kind, uint32_t group, Text text);
void layout_add(TextLayout *layout, PieceKind kind, uint32_t group);
// Returns the new group.
uint32_t layout_open(TextLayout *layout);
void layout_close(TextLayout *layout, uint32_t group);
// Whether a line must end somewhere from the piece at `start` up to the one at `end`.
bool layout_is_forced(const TextLayout *layout, uint32_t start, uint32_t end);
// Unless it is empty, the result ends with a line feed.
Text layout_print(TextLayout *layout);

#endif
