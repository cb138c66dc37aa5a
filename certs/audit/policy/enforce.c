// Holds a report to a policy. Each violation names its rule and a residue, at a place in the program's own files. A
// rule is reported once for each generic that breaks it, and not once for each copy.
#include "certs/audit/policy/policy.h"

#include "base/table.h"
#include "certs/audit/diff/diff.h"
#include "certs/audit/obstacle.h"
#include "certs/audit/outside.h"
#include "certs/audit/wording.h"

#include <fnmatch.h>

enum { NOTE_LIMIT = 6 };

static Diagnostics *violations_of(Report *report) {
  return &report->policy.violations;
}

static void violate(Report *report, PolicyRule rule, uint32_t entry, Place place, Text message) {
  diagnostic_report(violations_of(report), policy_rule_name(rule), place, "%.*s", TEXT_ARGUMENTS(message));
  ARRAY_PUSH(report->arena, &report->policy.entries, entry);
}

// Reports the first residue past a limit, at the use that demanded it.
static void exceed(Report *report, PolicyRule rule, uint32_t limit, uint32_t number, Text fact) {
  const ReportEntry *entry = &report->entries.items[number];
  violate(report, rule, number, entry->cause,
          text_format(report->arena, "%.*s, and the limit is %u; %s `%.*s`", TEXT_ARGUMENTS(fact), limit,
                      entry->is_new ? "one that is new is" : "the first past it is", TEXT_ARGUMENTS(entry->name)));
  if (entry->demander != NONE)
    diagnostic_note(violations_of(report), (Place){0}, "it is demanded by `%.*s`",
                    TEXT_ARGUMENTS(report->entries.items[entry->demander].name));
}

// What to blame for a total that is too high: the cause that added most since the baseline, or else `past`.
static uint32_t blame(const Report *report, uint32_t past) {
  for (uint32_t i = 0; i < report->baseline.causes.count; i++)
    if (report->baseline.causes.items[i].added.count > 0)
      return report->baseline.causes.items[i].added.items[0].entry;
  return past;
}

static void add_if_counted(const Report *report, Numbers *counted, uint32_t entry) {
  if (!report->entries.items[entry].is_accessory)
    ARRAY_PUSH(report->arena, counted, entry);
}

// The part of an instantiation set that limits count.
static Numbers counted_set(const Report *report, const ReportOrigin *origin) {
  Numbers counted = {0};
  for (uint32_t i = 0; i < origin->plain_count; i++)
    add_if_counted(report, &counted, origin->entries.items[i]);
  return counted;
}

static void limit_residues(Report *report, uint32_t limit) {
  Numbers counted = {0};
  for (uint32_t i = 0; i < report->entries.count; i++)
    add_if_counted(report, &counted, i);
  if (counted.count <= limit)
    return;
  const Text count = wording_count(report->arena, counted.count, "residue");
  exceed(report, POLICY_MAX_RESIDUES, limit, blame(report, counted.items[limit]),
         text_format(report->arena, "the program has %s", count.bytes));
  const ReportOrigin *most = report->origins.items;
  for (uint32_t i = 1; i < report->origins.count; i++)
    if (report->origins.items[i].entries.count > most->entries.count)
      most = &report->origins.items[i];
  if (most->entries.count > 1)
    diagnostic_note(violations_of(report), (Place){0}, "`%.*s` has the most: %u", TEXT_ARGUMENTS(most->name),
                    most->entries.count);
}

static void limit_set(Report *report, const ReportOrigin *origin, uint32_t limit) {
  const Numbers set = counted_set(report, origin);
  if (set.count <= limit || report_type_arguments(report, &report->entries.items[origin->entries.items[0]]).count == 0)
    return;
  // If some are new, the first of those is to blame, wherever it comes in the set.
  uint32_t blamed = set.items[limit];
  for (uint32_t i = set.count; i-- > 0;)
    if (report->entries.items[set.items[i]].is_new)
      blamed = set.items[i];
  exceed(report, POLICY_MAX_PER_GENERIC, limit, blamed,
         text_format(report->arena, "`%.*s` has %s", TEXT_ARGUMENTS(origin->name),
                     wording_count(report->arena, set.count, "residue").bytes));
}

static void limit_height(Report *report, const ReportOrigin *origin, uint32_t limit) {
  const Numbers set = counted_set(report, origin);
  uint32_t highest = NONE, over = 0;
  for (uint32_t i = 0; i < set.count; i++) {
    const uint32_t height = report->entries.items[set.items[i]].height;
    over += height > limit;
    if (highest == NONE || height > report->entries.items[highest].height)
      highest = set.items[i];
  }
  if (over == 0)
    return;
  const ReportEntry *entry = &report->entries.items[highest];
  violate(report, POLICY_MAX_TYPE_HEIGHT, highest, entry->cause,
          text_format(report->arena, "`%.*s` has a type argument of height %u, and the limit is %u",
                      TEXT_ARGUMENTS(entry->name), entry->height, limit));
  if (over > 1)
    diagnostic_note(violations_of(report), (Place){0}, "in all, %u residues of `%.*s` are over the limit", over,
                    TEXT_ARGUMENTS(origin->name));
}

// Points at the greatest cause, and lists the next ones.
static void report_growth(Report *report, PolicyRule rule, uint32_t limit, Text fact) {
  uint32_t shown = 0;
  for (uint32_t i = 0; i < report->baseline.causes.count && shown < NOTE_LIMIT; i++) {
    const ReportCause *cause = &report->baseline.causes.items[i];
    if (rule == POLICY_MAX_NEW_RESIDUES ? cause->added.count == 0 : cause->growth <= 0)
      continue;
    const ReportChange first = cause->added.count > 0 ? cause->added.items[0] : cause->resized.items[0];
    const bool has_place = cause->place.line != 0;
    if (shown == 0)
      violate(
          report, rule, first.entry, has_place ? cause->place : report->entries.items[first.entry].cause,
          text_format(report->arena, "the program has %s since the baseline, and the limit is %u", fact.bytes, limit));
    const bool is_named = cause->added.count == 0 && cause->resized.count == 1;
    const Text start =
        is_named ? TEXT("") : text_format(report->arena, ", starting with `%.*s`", TEXT_ARGUMENTS(first.name));
    diagnostic_note(violations_of(report), shown == 0 ? (Place){0} : cause->place, "%s %s%.*s",
                    has_place ? "this line" : "the library", diff_cause_text(report, cause).bytes,
                    TEXT_ARGUMENTS(start));
    shown++;
  }
}

static void limit_growth(Report *report, const PolicySetting *settings, PolicyRule rule) {
  const ReportBaseline *changes = &report->baseline;
  const uint32_t limit = settings[rule].limit;
  if (!settings[rule].given)
    return;
  Numbers added = {0};
  for (uint32_t i = 0; i < changes->added.count; i++)
    add_if_counted(report, &added, changes->added.items[i].entry);
  if (!changes->compared)
    ARRAY_PUSH(report->arena, &report->policy.unapplied, text_of(policy_rule_name(rule)));
  else if (rule == POLICY_MAX_NEW_RESIDUES && added.count > limit)
    report_growth(report, rule, limit, wording_count(report->arena, added.count, "new residue"));
  else if (rule == POLICY_MAX_SIZE_GROWTH && report->limited_size > changes->old_limited_size + limit)
    report_growth(report, rule, limit,
                  wording_count(report->arena, report->limited_size - changes->old_limited_size, "more node"));
}

// Points at the use that stands in the way, and follows it in notes down to the cause.
static void report_not_total(Report *report, const Obstacle *obstacles, uint32_t number) {
  const ReportEntry *entry = &report->entries.items[number];
  Obstacle obstacle = obstacles[number];
  if (obstacle.reason == NULL) {
    violate(report, POLICY_REQUIRE_TOTAL, number, report_own_place(report, number, report_origin_place(report, entry)),
            text_format(report->arena, "`%.*s` could be marked total, but this bundle does not mark it",
                        TEXT_ARGUMENTS(entry->name)));
    return;
  }
  violate(report, POLICY_REQUIRE_TOTAL, number,
          report_own_place(report, number, report_node_place(report, obstacle.residue, obstacle.node)),
          text_format(report->arena, "`%.*s` is not shown to be total: %.*s", TEXT_ARGUMENTS(entry->name),
                      TEXT_ARGUMENTS(obstacle_text(report, obstacle, number))));
  for (uint32_t step = 0; obstacle.callee != NONE; step++) {
    obstacle = obstacles[obstacle.callee];
    if (step < NOTE_LIMIT || obstacle.callee == NONE)
      diagnostic_note(violations_of(report), report_node_place(report, obstacle.residue, obstacle.node), "%s%s",
                      step > NOTE_LIMIT ? "and at last, " : "", obstacle_text(report, obstacle, NONE).bytes);
  }
}

// A name that matches nothing is a violation: otherwise a renamed function would quietly lose its guarantee.
static void report_unknown_origin(Report *report, PolicyItem item) {
  const ReportOrigin *guess = report_guess_origin(report, item.text);
  violate(report, POLICY_REQUIRE_TOTAL, NONE, (Place){report->files.count, item.line, item.column},
          text_format(report->arena, "the program uses no definition named `%.*s`",
                      TEXT_ARGUMENTS(wording_printable(report->arena, item.text))));
  if (guess != NULL)
    diagnostic_note(violations_of(report), (Place){0}, "did you mean `%.*s`?", TEXT_ARGUMENTS(guess->name));
}

// Every constant is evaluated before a root starts, whether or not that root uses it.
static void require_start(Report *report, const Obstacle *obstacles, const ReportOrigin *root) {
  for (uint32_t i = 0; i < report->constants.count; i++) {
    if (report->entries.items[report->constants.items[i]].residue->totality.marked)
      continue;
    report_not_total(report, obstacles, report->constants.items[i]);
    diagnostic_note(violations_of(report), (Place){0}, "`%.*s` does not start until every constant has its value",
                    TEXT_ARGUMENTS(root->name));
    return;
  }
}

// A variant that has taken in a callback that is not total is no fault of the definition.
static bool has_total_plain(const Report *report, uint32_t entry) {
  return report->entries.items[report->entries.items[entry].plain].residue->totality.marked;
}

static void require_total(Report *report, const PolicySetting *setting) {
  const Obstacle *obstacles = obstacle_find_all(report);
  Table names = {.arena = report->arena}, required = {.arena = report->arena};
  for (uint32_t i = 0; i < report->origins.count; i++)
    table_intern(&names, report->bundle->core.definitions.items[report->origins.items[i].definition].name);
  bool *is_root = ARENA_NEW(report->arena, bool, report->entries.count);
  for (uint32_t i = 0; i < report->roots.count; i++)
    is_root[report->roots.items[i]] = true;
  const ReportOrigin *root = NULL;
  for (uint32_t i = 0; i < setting->items.count; i++) {
    const PolicyItem item = setting->items.items[i];
    if (table_find(&required, item.text) != NONE)
      continue;
    table_intern(&required, item.text);
    const uint32_t found = table_find(&names, item.text);
    if (found == NONE) {
      report_unknown_origin(report, item);
      continue;
    }
    const Numbers entries = report->origins.items[found].entries;
    uint32_t next = 0;
    while (next < entries.count && has_total_plain(report, entries.items[next]))
      next++;
    if (next < entries.count)
      report_not_total(report, obstacles, entries.items[next]);
    else if (root == NULL && is_root[entries.items[0]])
      root = &report->origins.items[found];
  }
  if (root != NULL)
    require_start(report, obstacles, root);
}

// A closing `.*` stands for names alone, so that `strings.*` does not admit the package `strings.example/x`.
static bool go_name_matches(Arena *arena, Text pattern, Text path, Text go_name) {
  if (!text_ends_with(pattern, TEXT(".*")))
    return fnmatch(pattern.bytes, text_to_string(arena, go_name), 0) == 0;
  const char *owner = text_to_string(arena, text_slice(pattern, 0, pattern.length - 2));
  for (size_t end = path.length; end <= go_name.length; end++) {
    const bool ends_name = end == go_name.length || go_name.bytes[end] == '.';
    if (ends_name && fnmatch(owner, text_to_string(arena, text_slice(go_name, 0, end)), 0) == 0)
      return true;
  }
  return false;
}

static bool is_allowed(Arena *arena, const PolicySetting *setting, Text path, Text go_name) {
  for (uint32_t i = 0; i < setting->items.count; i++)
    if (go_name_matches(arena, setting->items.items[i].text, path, go_name))
      return true;
  return false;
}

static void allow_extern(Report *report, const PolicySetting *setting, const ReportExtern *called) {
  if (is_allowed(report->arena, setting, called->declared->go.path, called->go_name))
    return;
  const Text caller = report->entries.items[called->caller].name;
  violate(report, POLICY_ALLOW_EXTERNS, called->caller,
          report_own_place(report, called->caller, called->declared->place),
          text_format(report->arena, "the extern `%.*s` is `%s`, which is not allowed; `%.*s` calls it",
                      TEXT_ARGUMENTS(called->name), called->go_name.bytes, TEXT_ARGUMENTS(caller)));
  if (memcmp(&called->call, &called->declared->place, sizeof(Place)) != 0)
    diagnostic_note(violations_of(report), report_own_place(report, called->caller, called->call), "it is used here");
}

// A package that an extern is called in has been judged with that extern.
static void allow_externs(Report *report, const PolicySetting *setting) {
  Table judged = {.arena = report->arena};
  for (uint32_t i = 0; i < report->externs.count; i++) {
    allow_extern(report, setting, &report->externs.items[i]);
    table_intern(&judged, report->externs.items[i].declared->go.path);
  }
  for (uint32_t i = 0; i < report->type_packages.count; i++) {
    const ReportPackage *package = &report->type_packages.items[i];
    if (table_find(&judged, package->path) != NONE)
      continue;
    if (is_allowed(report->arena, setting, package->path, package->go_name))
      continue;
    table_intern(&judged, package->path);
    violate(report, POLICY_ALLOW_EXTERNS, NONE, package->place,
            text_format(report->arena, "the extern type `%s` is not allowed", package->go_name.bytes));
    diagnostic_note(violations_of(report), (Place){0}, "it imports `%.*s`, whose `init` runs when the program starts",
                    TEXT_ARGUMENTS(package->path));
  }
}

static void allow_effect(Report *report, const PolicySetting *setting, ReportEffects uses) {
  const char *name = outside_effect_name(uses.items[0].effect);
  for (uint32_t i = 0; i < setting->items.count; i++)
    if (text_is(setting->items.items[i].text, name))
      return;
  for (uint32_t i = 0; i < uses.count && i <= NOTE_LIMIT; i++) {
    const ReportEffect *use = &uses.items[i];
    const Text holder = report->entries.items[use->holder].name;
    if (i == 0)
      violate(
          report, POLICY_ALLOW_EFFECTS, use->holder, use->place,
          text_format(report->arena, "the effect `%s` is not allowed; `%.*s` has it", name, TEXT_ARGUMENTS(holder)));
    else
      diagnostic_note(violations_of(report), use->place, "`%.*s` has it too", TEXT_ARGUMENTS(holder));
  }
}

// An exception for a generic that the program lacks breaks nothing: several programs may share a policy.
static void limit_sets(Report *report, const PolicySetting *general, const PolicySetting *exceptions) {
  Table names = {.arena = report->arena};
  for (uint32_t i = 0; i < exceptions->items.count; i++)
    table_intern(&names, exceptions->items.items[i].text);
  bool *used = ARENA_NEW(report->arena, bool, names.keys.count);
  for (uint32_t i = 0; i < report->origins.count; i++) {
    const ReportOrigin *origin = &report->origins.items[i];
    const uint32_t found = table_find(&names, report->bundle->core.definitions.items[origin->definition].name);
    if (found != NONE) {
      used[found] = true;
      limit_set(report, origin, exceptions->items.items[found].limit);
    } else if (general->given) {
      limit_set(report, origin, general->limit);
    }
  }
  for (uint32_t i = 0; i < names.keys.count; i++)
    if (!used[i])
      ARRAY_PUSH(report->arena, &report->policy.unused_exceptions,
                 wording_printable(report->arena, names.keys.items[i]));
}

static void limit_size(Report *report, uint32_t limit) {
  if (report->limited_size <= limit)
    return;
  uint32_t past = 0;
  for (uint64_t size = report->entries.items[0].size; size <= limit; size += report->entries.items[past].size)
    past++;
  exceed(report, POLICY_MAX_SIZE, limit, blame(report, past),
         text_format(report->arena, "the program has %s",
                     wording_count(report->arena, report->limited_size, "node").bytes));
  diagnostic_note(violations_of(report), (Place){0}, "`%.*s` is the largest: %s",
                  TEXT_ARGUMENTS(report->origins.items[0].name),
                  wording_count(report->arena, report->origins.items[0].size, "node").bytes);
}

void policy_enforce(const Policy *policy, Report *report) {
  const PolicySetting *settings = policy->settings;
  report->policy.checked = true;
  *violations_of(report) =
      (Diagnostics){.arena = report->arena, .files = {report->files.items, report->files.count, 0}};
  ARRAY_PUSH(report->arena, &violations_of(report)->files, policy->file);
  if (settings[POLICY_MAX_RESIDUES].given)
    limit_residues(report, settings[POLICY_MAX_RESIDUES].limit);
  if (settings[POLICY_MAX_SIZE].given)
    limit_size(report, settings[POLICY_MAX_SIZE].limit);
  limit_sets(report, &settings[POLICY_MAX_PER_GENERIC], &settings[POLICY_EXCEPT]);
  for (uint32_t i = 0; settings[POLICY_MAX_TYPE_HEIGHT].given && i < report->origins.count; i++)
    limit_height(report, &report->origins.items[i], settings[POLICY_MAX_TYPE_HEIGHT].limit);
  limit_growth(report, settings, POLICY_MAX_NEW_RESIDUES);
  limit_growth(report, settings, POLICY_MAX_SIZE_GROWTH);
  if (settings[POLICY_REQUIRE_TOTAL].given)
    require_total(report, &settings[POLICY_REQUIRE_TOTAL]);
  if (settings[POLICY_ALLOW_EXTERNS].given)
    allow_externs(report, &settings[POLICY_ALLOW_EXTERNS]);
  for (Access effect = 0; settings[POLICY_ALLOW_EFFECTS].given && effect < ACCESS_NONE; effect++)
    if (report->effects[effect].count > 0)
      allow_effect(report, &settings[POLICY_ALLOW_EFFECTS], report->effects[effect]);
}
