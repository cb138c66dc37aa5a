// Warnings of what a program declares or computes and then does not use.
#ifndef FRONTEND_WARNINGS_WARNINGS_H
#define FRONTEND_WARNINGS_WARNINGS_H

#include "base/diagnostic.h"

// Takes them back if an error has been reported. Next to an error they are noise, and may be wrong.
void warnings_withdraw_on_error(Diagnostics *diagnostics);

#endif
