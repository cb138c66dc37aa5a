// Finding, reading and parsing the files of a program and of the library.
#ifndef FRONTEND_CHECK_NAMES_MODULES_H
#define FRONTEND_CHECK_NAMES_MODULES_H

#include "frontend/check/checker.h"
#include "frontend/frontend.h"
#include "frontend/standard.h"

enum { MAIN_MODULE = 0 };

// Parses the main file and all that it imports, and enters each import's name. Gives the modules, each after those
// that it imports.
Numbers modules_load_program(Checker *checker, const FrontendInput *input);
// Parses and declares the prelude.
void modules_load_prelude(Checker *checker);
// The standard module of this name, parsed and declared when it is first asked for; or NONE.
uint32_t module_standard(Checker *checker, Name name);

#endif
