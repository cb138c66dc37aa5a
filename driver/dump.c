#include "driver/dump.h"

#include "backend/passes/passes.h"
#include "certs/audit/listing.h"
#include "driver/system/output.h"

Status dump_check_name(const char *name) {
  bool is_known = text_is_among(text_of(name), "list core residues");
  for (const Pass *pass = passes; pass->name != NULL; pass++)
    is_known |= strcmp(name, pass->name) == 0;
  return is_known ? STATUS_OK : status_fail(STATUS_ENVIRONMENT, "unknown pass `%s`; `--dump list` names them", name);
}

Status dump_list(Arena *arena) {
  Buffer out = {.arena = arena};
  buffer_add_string(&out, "core       the polymorphic program that the certificates are about\n"
                          "residues   its monomorphic copies, and their callback variants\n");
  for (const Pass *pass = passes; pass->name != NULL; pass++)
    buffer_format(&out, "%-10s %s%s\n", pass->name, pass->summary,
                  pass->need == PASS_OPTIONAL ? " (not with --plain)" : "");
  return output_write(NULL, buffer_text(&out));
}

bool dump_bundle(Buffer *out, const char *name, const Bundle *bundle) {
  if (strcmp(name, "core") == 0)
    listing_write_core(out, &bundle->core);
  else if (strcmp(name, "residues") == 0)
    listing_write_residues(out, bundle);
  else
    return false;
  return true;
}
