// `monocert test`. Each file with tests becomes one certified program, which is started once for each test.
#ifndef DRIVER_TEST_TEST_H
#define DRIVER_TEST_TEST_H

#include "driver/options/options.h"

Status test_command(const Options *options);

#endif
