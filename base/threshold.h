// Sizes at which the compiler changes its method. Ordinary programs seldom reach them, so the tests also use a build in
// which they are tiny (`make tiny`), and there small programs take the paths of huge ones.
#ifndef BASE_THRESHOLD_H
#define BASE_THRESHOLD_H

#ifdef MONOCERT_TINY
#define THRESHOLD(usual, tiny) (tiny)
#else
#define THRESHOLD(usual, tiny) (usual)
#endif

#endif
