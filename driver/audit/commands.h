// The commands that tell about a program, or about a message, and deliver no Go.
#ifndef DRIVER_AUDIT_COMMANDS_H
#define DRIVER_AUDIT_COMMANDS_H

#include "driver/options/options.h"

Status audit_command(Arena *arena, const Options *options);
// Does `why` or `show`.
Status residue_command(Arena *arena, const Options *options);
// Without a subject, it lists the codes.
Status explain_command(Arena *arena, const Options *options);

// The text of driver/explanations/CODE.txt, or an empty one.
Text explain_find(Text code);

#endif
