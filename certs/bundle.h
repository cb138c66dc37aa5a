// The trusted side of bundles: writing Core, loading and linking, in the format of specs/bundle.md.
#ifndef CERTS_BUNDLE_H
#define CERTS_BUNDLE_H

#include "base/buffer.h"
#include "base/code/core.h"
#include "base/code/specialization.h"

// The format that is written. Every earlier one is still read.
enum { BUNDLE_FORMAT = 2 };

typedef enum { BUNDLE_CERTIFICATES, BUNDLE_REFUTATION, BUNDLE_CORE } BundleKind;

typedef struct {
  uint32_t format;
  BundleKind kind;
} BundleHeader;

typedef struct {
  Core core;
  Specialization specialization;
} Bundle;

// The word for it in a header.
const char *bundle_kind_name(BundleKind kind);

// All of a bundle of the kind `core`. For the other kinds, the start: the header, Core, and the line that opens the
// next document. A bundle is of this Core exactly when it starts with these bytes.
void bundle_write_core(Buffer *out, BundleHeader header, const Core *core);

// Whether a file's bytes are meant as a bundle, of any kind, and not as source.
bool bundle_recognize(Text bytes);
// The bytes without a byte order mark or carriage returns before line ends, and with a last newline.
Text bundle_normalize(Arena *arena, Text bytes);
// What normalized bytes claim to be. It looks past damage, so that the verifier is asked for the right kind and
// names the fault. With no kind to be seen it gives certificates.
BundleHeader bundle_header(Text bytes);

// Reads normalized bytes. It is safe on any bytes, but its result means something, and may be linked or audited, only
// once the verifier has accepted them. Returns false, with the reason in `problem`, if it cannot read them.
bool bundle_load(Arena *arena, Text bytes, Bundle *bundle, Text *problem);
// Likewise, a bundle of the kind `core`.
bool bundle_load_core(Arena *arena, Text bytes, Core *core, Text *problem);

// What the back end is given. It shares memory with the bundle, and numbers functions as that numbers residues.
Program bundle_link(Arena *arena, const Bundle *bundle);

#endif
