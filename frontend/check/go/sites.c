#include "frontend/check/go/sites.h"

#include "frontend/check/bodies/pending.h"

static GoIndex *index_of(const GoSite *site) {
  return site->inference->checker->go->index;
}

static const GoType *type_at(const GoSite *site, uint32_t go_type) {
  return go_index_type(index_of(site), go_type);
}

static const GoType *function_of(const GoSite *site) {
  return type_at(site, site->binding.function);
}

static GoOperation operation_of(const GoSite *site) {
  return extern_is_operation(&site->use) ? go_operation_named(site->use.go.name) : GO_OPERATION_NONE;
}

static void note(const GoSite *site, Text text) {
  diagnostic_note(site->inference->checker->diagnostics, (Place){0}, "%.*s", TEXT_ARGUMENTS(text));
}

static Text declaration_note(const GoSite *site) {
  const Text declaration = site->binding.declaration.length > 0
                               ? site->binding.declaration
                               : go_type_display(site->inference->scratch, function_of(site));
  return text_format(site->inference->scratch, "in Go, `%.*s` is a `%.*s`", TEXT_ARGUMENTS(site->title),
                     TEXT_ARGUMENTS(declaration));
}

static void unify(const GoSite *site, Term *found, Term *expected) {
  expect(site->inference, (Found){.term = found}, &(Expected){.term = expected}, site->span);
}

GoSite *go_site_start(Inference *inference, Extern use, Text title, Span span, TypedExpression *out) {
  GoSite *site = ARENA_NEW(inference->scratch, GoSite, 1);
  *site = (GoSite){.inference = inference, .use = use, .title = title, .span = span, .binding.function = NONE};
  site->type = term_unknown(inference->terms);
  site->out = ARENA_NEW(inference->checker->arena, TypedGo, 1);
  site->out->scalar = NONE;
  *out = (TypedExpression){.kind = TYPED_GO, .place = span.place, .go = site->out};
  return site;
}

void go_site_add(GoSite *site, Term *term, Span span, TypedExpression *value, const TypedGo *origin) {
  ARRAY_PUSH(site->inference->scratch, &site->operands, (Operand){term, span, value, origin, NONE, false});
}

// ---- Fitting

static uint32_t origin_of(const Operand *operand) {
  return operand->origin != NULL ? operand->origin->scalar : NONE;
}

// A value that an interface takes only at a Go type of its own: `Syscall.SIGTERM` as a signal, or a List as an `any`.
static uint32_t conversion_for(const GoSite *site, const Operand *operand, uint32_t parameter) {
  const GoType *wanted = type_at(site, parameter);
  if (operand->value == NULL || !go_type_is_interface(wanted) || wanted->spelling.length == 0)
    return NONE;
  if (origin_of(operand) != NONE && go_index_assignable(index_of(site), origin_of(operand), parameter))
    return origin_of(operand);
  const bool is_list = body_is_list(site->inference, term_find(operand->term));
  return is_list && wanted->kind == GO_ANY ? go_own_type(site->inference, operand->term, &(bool){false}) : NONE;
}

// As in Go, `'\n'` may stand for a byte.
static bool is_ascii_literal(const Operand *operand) {
  const TypedExpression *value = operand->value;
  return value != NULL && value->kind == TYPED_LITERAL && value->literal.kind == LITERAL_CHAR &&
         value->literal.bits < 0x80;
}

static void advise(const GoSite *site, const Operand *operand, uint32_t parameter) {
  Inference *inference = site->inference;
  const GoType *wanted = type_at(site, parameter);
  const Term *term = term_find(operand->term);
  const uint32_t own = go_own_type(inference, operand->term, &(bool){false});
  const GoMember *lacked =
      own != NONE && go_type_is_interface(wanted) ? go_index_lacks(index_of(site), own, parameter) : NULL;
  if (lacked != NULL && term_is(term, CORE_EXTERN))
    note(site,
         text_format(inference->scratch, "`%s` lacks the method `%.*s`, a `%.*s`", body_print(inference, operand->term),
                     TEXT_ARGUMENTS(lacked->name), TEXT_ARGUMENTS(lacked->declaration)));
  else if (wanted->kind == GO_POINTER && own == wanted->parts.items[0])
    note(site, TEXT("`Go.pointer(x)` gives a pointer to a copy of `x`"));
  else if (wanted->kind == GO_SLICE && type_at(site, wanted->parts.items[0])->kind == GO_BYTE &&
           term_is(term, CORE_TEXT))
    note(site, TEXT("`Text.bytes(t)` gives the bytes of a text"));
  else if (wanted->kind == GO_ANY && term_is(term, CORE_VEC))
    note(site, TEXT("`Go.any(v)` gives Go a copy to read. Go cannot change a Vec through an `any`, so to sort one, use "
                    "`Vec.sortBy`"));
  else if (wanted->kind == GO_ANY)
    note(site, TEXT("an `any` takes a scalar, a value from Go, or a List of those; `show(x)` or `Json.encode(x)` makes "
                    "a Text"));
}

static void report_misfit(const GoSite *site, const Operand *operand, uint32_t parameter) {
  Inference *inference = site->inference;
  Term *natural = body_instance(inference, go_natural_type(inference->checker, parameter, operand->span.place), NULL);
  Fitter fitter = {inference, operand->span, SETTLE_ALL, 0};
  if (go_fit(&fitter, natural, parameter, true) == FIT_NO) {
    body_report(inference, "E_EXTERN", operand->span,
                "`%.*s` takes a `%s` here, a type that its package does not export", TEXT_ARGUMENTS(site->title),
                go_type_display(inference->scratch, type_at(site, parameter)).bytes);
    return;
  }
  const Expected expected = {.term = natural, .reason = declaration_note(site).bytes};
  expect(inference, (Found){.term = operand->term}, &expected, operand->span);
  inference->broken = true;
  advise(site, operand, parameter);
}

// Whether the last operand is all of a variadic's values. FIT_LATER if that is yet to be known.
static Fit choose_spreading(GoSite *site, Fitter *fitter) {
  const GoType *function = function_of(site);
  const uint32_t last = function->parts.count - 1;
  const uint32_t one = go_use_parameter(index_of(site), function, last, false);
  Term *term = term_find(site->operands.items[last].term);
  if (term->sort == TERM_UNKNOWN) {
    const Settling needed = type_at(site, one)->kind == GO_ANY ? SETTLE_ALL : SETTLE_INTERFACES;
    return fitter->settling >= needed ? FIT_NO : FIT_LATER;
  }
  if (go_element_of(site->inference, term) == NULL)
    return FIT_NO;
  const GoKind kind = type_at(site, one)->kind;
  const Fit as_one = kind == GO_SLICE || kind == GO_ARRAY ? go_fit(fitter, term, one, true) : FIT_NO;
  return as_one == FIT_LATER ? FIT_LATER : as_one == FIT_YES ? FIT_NO : FIT_YES;
}

static void fit_operand(GoSite *site, uint32_t position, Settling settling) {
  const GoType *function = function_of(site);
  Operand *operand = &site->operands.items[position];
  Fitter fitter = {site->inference, operand->span, settling, 0};
  const bool may_spread =
      function->variadic && site->operands.count == function->parts.count && position + 1 == site->operands.count;
  const Fit spreads = may_spread ? choose_spreading(site, &fitter) : FIT_NO;
  if (spreads == FIT_LATER)
    return;
  const uint32_t parameter = go_use_parameter(index_of(site), function, position, spreads == FIT_YES);
  if (type_at(site, parameter)->kind == GO_BYTE && is_ascii_literal(operand)) {
    operand->value->literal.kind = LITERAL_INT;
    operand->value->type = CORE_INT;
    operand->term = term_ground(site->inference->terms, CORE_INT);
  }
  operand->conversion = conversion_for(site, operand, parameter);
  const Fit fit = operand->conversion != NONE ? FIT_YES : go_fit(&fitter, operand->term, parameter, true);
  operand->fits = fit != FIT_LATER;
  if (fit == FIT_NO)
    report_misfit(site, operand, parameter);
}

static void fit_operands(GoSite *site, Settling settling) {
  for (uint32_t i = 0; site->binding.function != NONE && i < site->operands.count; i++)
    if (!site->operands.items[i].fits)
      fit_operand(site, i, settling);
}

// ---- Binding

// The term whose Go type the site works on, or NULL.
static Term *subject_of(const GoSite *site) {
  const GoSubject subject = go_use_subject(&site->use);
  if (subject == GO_SUBJECT_RESULT) {
    const uint32_t option = site->inference->checker->program->prelude.option;
    Term **held = term_parts(site->inference->terms, site->result, CORE_DATA, option, 1);
    return held != NULL ? held[0] : site->result;
  }
  if (subject == GO_SUBJECT_NONE || (subject == GO_SUBJECT_FIRST && !site->has_receiver))
    return NULL;
  return site->operands.items[subject == GO_SUBJECT_FIRST ? 0 : site->operands.count - 1].term;
}

static void report_no_members(const GoSite *site) {
  Inference *inference = site->inference;
  Term *receiver = term_find(site->operands.items[0].term);
  body_report(inference, "E_UNBOUND", site->span, "`%s` is no type from Go, so it has no `.%.*s`",
              body_print(inference, receiver), TEXT_ARGUMENTS(site->title));
  if (receiver->sort == TERM_APPLIED && receiver->applied.kind <= CORE_TEXT)
    note(site, TEXT("the methods of a Go type that is defined from a number or a string are functions: "
                    "`Time.Duration.String(d)`"));
  else
    advise_on_found(inference, receiver);
}

// Gives a member of a receiver its owner, and its form if it is not called. Returns false after an error.
static bool name_member(GoSite *site, uint32_t subject) {
  const Operand *receiver = &site->operands.items[0];
  const uint32_t owner = term_is(term_find(receiver->term), CORE_EXTERN) ? subject : origin_of(receiver);
  if (owner == NONE) {
    report_no_members(site);
    return false;
  }
  site->use.go = go_use_owner(index_of(site), owner);
  const GoMember *member = go_member_find(go_index_members(index_of(site), owner), site->title);
  if (site->use.form == GO_FORM_CALL && !site->is_called && member != NULL && member->kind != GO_MEMBER_METHOD)
    site->use.form = GO_FORM_READ;
  return true;
}

// Finds the signature, unless the subject is still unknown. `count` is the number of operands that there will be.
static void find_signature(GoSite *site, uint32_t count) {
  Inference *inference = site->inference;
  Term *term = subject_of(site);
  bool waits = false;
  const uint32_t subject = term == NULL ? NONE : go_own_type(inference, term, &waits);
  if (waits)
    return;
  site->is_bound = true;
  if (term != NULL &&
      (term_find(term)->sort == TERM_BROKEN || (subject == NONE && term_is(term_find(term), CORE_EXTERN))))
    return;
  if (term != NULL && operation_of(site) == GO_OPERATION_OPTION && go_element_of(inference, term) != NULL) {
    body_report(inference, "E_EXTERN", site->span, "a nil slice has by now become an empty `%s`",
                body_print(inference, term));
    note(site, TEXT("put `Go.option` directly around the call of Go"));
    return;
  }
  if (site->has_receiver && site->use.members.count > 0 && !name_member(site, subject))
    return;
  site->use.parameters.count = count;
  site->binding = go_use_bind(index_of(site), go_file_at(inference->checker, site->span.place), &site->use, subject);
  if (site->binding.function != NONE)
    return;
  go_report_unbound(inference->checker, site->span.place, site->span.width, site->binding);
  if (term != NULL && extern_is_operation(&site->use))
    note(site, text_format(inference->scratch, "here it would be `%s`", body_print(inference, term)));
}

// Adds an operand for each parameter that is left open. Returns false after an error.
static bool count_operands(GoSite *site) {
  const GoType *function = function_of(site);
  const uint32_t fixed = function->parts.count - (function->variadic && site->is_called);
  const uint32_t takes = fixed - site->has_receiver;
  const uint32_t given = site->given - site->has_receiver;
  const bool is_call = site->use.form == GO_FORM_CALL;
  if (is_call && !site->is_called && takes == 0) {
    body_report(site->inference, "E_ARITY", site->span,
                "`%.*s` has no parameters, so it is not a value: call it as `%.*s()`", TEXT_ARGUMENTS(site->title),
                TEXT_ARGUMENTS(site->title));
    return false;
  }
  if ((given > takes && !function->variadic) || (site->is_called && given == 0 && takes > 0)) {
    body_report(site->inference, "E_ARITY", site->span, "`%.*s` takes %s%u argument%s, but is given %u",
                TEXT_ARGUMENTS(site->title), function->variadic ? "at least " : "", takes, plural(takes), given);
    note(site, declaration_note(site));
    return false;
  }
  while (site->operands.count < fixed)
    go_site_add(site, term_unknown(site->inference->terms), site->span, NULL, NULL);
  return true;
}

static Term *raw_results(const GoSite *site, Numbers results) {
  Checker *checker = site->inference->checker;
  const Numbers shown = numbers_copy(site->inference->scratch, results.items, results.count);
  for (uint32_t i = 0; i < shown.count; i++)
    if (type_at(site, shown.items[i])->kind == GO_RUNE)
      shown.items[i] = GO_TYPE_INT;
  return body_instance(site->inference, go_natural_results(checker, shown, true, site->span.place), NULL);
}

// An `Err` would drop the count of a `Read` that also ends the input, and an empty Vec is not the nil of `ScanWords`.
static Term *relayed_results(const GoSite *site, Numbers results) {
  Inference *inference = site->inference;
  Term **parts = term_array(inference->terms, results.count);
  for (uint32_t i = 0; i < results.count; i++) {
    const GoType *type = type_at(site, results.items[i]);
    const bool loses_nil = type->kind == GO_SLICE && type->spelling.length > 0;
    parts[i] = raw_results(site, (Numbers){&results.items[i], 1, 0});
    if (loses_nil)
      parts[i] = term_applied_to(inference->terms, CORE_DATA, inference->checker->program->prelude.option, parts[i]);
  }
  return results.count == 1 ? parts[0] : term_applied(inference->terms, CORE_TUPLE, 0, parts, results.count);
}

static Term *optional_result(const GoSite *site, Numbers results) {
  Inference *inference = site->inference;
  const GoType *only =
      results.count == 1 && site->given == site->operands.count ? type_at(site, results.items[0]) : NULL;
  if (only == NULL || !go_type_can_be_nil(only) || only->spelling.length == 0) {
    body_report(inference, "E_EXTERN", site->span,
                "`Go.option` needs one value of an exported Go type that can be nil");
    note(site, declaration_note(site));
    return body_broken(inference);
  }
  Term *held = body_instance(inference, go_natural_type(inference->checker, results.items[0], site->span.place), NULL);
  return term_applied_to(inference->terms, CORE_DATA, inference->checker->program->prelude.option, held);
}

static Term *natural_result(const GoSite *site) {
  const Numbers results = function_of(site)->results;
  if (site->result_form == RESULT_RAW)
    return raw_results(site, results);
  if (site->result_form == RESULT_OPTIONAL)
    return optional_result(site, results);
  if (site->result_form == RESULT_RELAYED && site->given < site->operands.count && results.count > 0)
    return relayed_results(site, results);
  const bool as_values =
      site->binding.gives_values && (results.count != 2 || type_at(site, results.items[1])->kind != GO_BOOL);
  return body_instance(site->inference,
                       go_natural_results(site->inference->checker, results, as_values, site->span.place), NULL);
}

static void type_site(GoSite *site) {
  Term *type = site->result;
  for (uint32_t i = site->operands.count; i-- > site->given;)
    type = term_arrow(site->inference->terms, site->operands.items[i].term, type);
  unify(site, type, site->type);
}

// With the signature found and the operands in place, gives the site its type.
static void complete_binding(GoSite *site) {
  Inference *inference = site->inference;
  const bool is_operation = extern_is_operation(&site->use) && !site->has_receiver;
  if (site->binding.function != NONE && !is_operation && !count_operands(site))
    site->binding.function = NONE;
  if (site->binding.function == NONE) {
    unify(site, body_broken(inference), is_operation ? site->result : site->type);
    return;
  }
  const Numbers results = function_of(site)->results;
  const GoType *only =
      results.count == 1 && site->given == site->operands.count ? type_at(site, results.items[0]) : NULL;
  if (only != NULL && go_type_is_scalar(only) && only->named && only->spelling.length > 0)
    site->out->scalar = results.items[0];
  if (!is_operation) {
    site->result = natural_result(site);
    type_site(site);
  } else if (go_use_subject(&site->use) != GO_SUBJECT_RESULT) {
    unify(site, natural_result(site), site->result);
  }
  fit_operands(site, SETTLE_FORCED);
}

void go_site_wake(GoSite *site) {
  if (site->is_bound)
    return;
  find_signature(site, site->operands.count);
  if (site->is_bound)
    complete_binding(site);
}

// An operation's signature depends on its subject, but its arity and the outline of its result do not.
static bool outline_operation(GoSite *site) {
  Inference *inference = site->inference;
  const uint32_t arity = go_operation_arity(operation_of(site));
  if (site->given > arity || (site->is_called ? site->given == 0 && arity > 0 : arity == 0)) {
    body_report(inference, "E_ARITY", site->span, "`%.*s` takes %u argument%s, but is given %s",
                TEXT_ARGUMENTS(site->title), arity, plural(arity),
                site->is_called ? text_format(inference->scratch, "%u", site->given).bytes : "no `()`");
    return false;
  }
  while (site->operands.count < arity)
    go_site_add(site, term_unknown(inference->terms), site->span, NULL, NULL);
  site->result = term_unknown(inference->terms);
  if (operation_of(site) == GO_OPERATION_CAST || operation_of(site) == GO_OPERATION_ERROR_AS)
    site->result =
        term_applied_to(inference->terms, CORE_DATA, inference->checker->program->prelude.option, site->result);
  type_site(site);
  return true;
}

// A lambda is checked knowing what Go will call it with.
static void infer_operand(GoSite *site, const Expression *syntax) {
  Inference *inference = site->inference;
  const uint32_t position = site->operands.count;
  const GoType *function = site->binding.function != NONE ? function_of(site) : NULL;
  Expected expected = {0};
  if (function != NULL && syntax->kind == EXPRESSION_LAMBDA &&
      (function->variadic || position < function->parts.count)) {
    const uint32_t parameter = go_use_parameter(index_of(site), function, position, false);
    Term *outline = term_arrow(inference->terms, term_unknown(inference->terms), term_unknown(inference->terms));
    if (go_fit(&(Fitter){inference, span_of(syntax), SETTLE_FORCED, 0}, outline, parameter, true) != FIT_NO)
      expected = (Expected){.term = outline, .reason = declaration_note(site).bytes};
  }
  TypedExpression *value = new_expression(inference);
  GoMark *outer = inference->go_mark;
  GoMark mark = {syntax, RESULT_RELAYED, false};
  inference->go_mark = &mark;
  Term *term = infer(inference, syntax, expected.term != NULL ? &expected : NULL, value).term;
  inference->go_mark = outer;
  go_site_add(site, term, span_of(syntax), value, typed_go_result(value));
}

Term *go_site_infer(GoSite *site, const Argument *arguments, uint32_t count, const Operand *last) {
  Inference *inference = site->inference;
  const bool is_operation = extern_is_operation(&site->use) && !site->has_receiver;
  site->given = site->operands.count + count + (last != NULL);
  if (!is_operation)
    find_signature(site, site->given);
  const bool was_bound = site->is_bound;
  for (uint32_t i = 0; i < count; i++)
    infer_operand(site, arguments[i].value);
  if (last != NULL)
    go_site_add(site, last->term, last->span, last->value, NULL);
  if (is_operation && !outline_operation(site))
    return body_broken(inference);
  if (was_bound)
    complete_binding(site);
  Term *subject = was_bound ? NULL : subject_of(site);
  pending_add(inference,
              &(Pending){.kind = PENDING_GO,
                         .span = site->span,
                         .subject.term = subject != NULL ? subject : term_ground(inference->terms, CORE_UNIT),
                         .go = site});
  return site->type;
}

// ---- The end of a body

void go_site_hold_back(GoSite *site, uint32_t boundary) {
  term_age(site->inference->terms, site->type, boundary);
  for (uint32_t i = 0; i < site->operands.count; i++)
    term_age(site->inference->terms, site->operands.items[i].term, boundary);
}

// `Go.pointer(x)` points to the Go type of `x`, unless its use has said otherwise.
static void settle_pointer(GoSite *site) {
  Inference *inference = site->inference;
  const Operand *operand = &site->operands.items[0];
  const uint32_t own =
      origin_of(operand) != NONE ? origin_of(operand) : go_own_type(inference, operand->term, &(bool){false});
  if (own != NONE)
    unify(site,
          body_instance(inference,
                        go_handle(inference->checker, go_index_pointer(index_of(site), own), site->span.place), NULL),
          site->result);
}

static void report_ambiguous(const GoSite *site) {
  Inference *inference = site->inference;
  if (site->has_receiver) {
    body_report(inference, "E_AMBIGUOUS", site->span, "cannot tell which Go type has this `.%.*s`",
                TEXT_ARGUMENTS(site->title));
    note(site, TEXT("annotate the value, as in `fn(r: Http.Request) => r.Method`"));
  } else {
    body_report(inference, "E_AMBIGUOUS", site->span, "cannot tell which Go type `%.*s` works on",
                TEXT_ARGUMENTS(site->title));
    note(site, TEXT("give it in an annotation, as in `let m: Go.Map(Text, Int) = Go.new();`"));
  }
}

// The sites are settled in the order in which they were met. One that is bound late is met again at the next level.
void go_sites_settle(Inference *inference, Settling settling) {
  for (uint32_t i = 0; i < inference->pendings.count && !inference->broken; i++) {
    if (inference->pendings.items[i]->kind != PENDING_GO)
      continue;
    GoSite *site = inference->pendings.items[i]->go;
    if (!site->is_bound && settling >= SETTLE_INTERFACES && operation_of(site) == GO_OPERATION_POINTER)
      settle_pointer(site);
    go_site_wake(site);
    fit_operands(site, settling);
  }
}

void go_sites_conclude(Inference *inference) {
  go_sites_settle(inference, SETTLE_ALL);
  go_sites_settle(inference, SETTLE_ALL);
  for (uint32_t i = 0; i < inference->pendings.count && !inference->broken; i++) {
    const GoSite *site = inference->pendings.items[i]->kind == PENDING_GO ? inference->pendings.items[i]->go : NULL;
    bool is_settled = site == NULL || site->is_bound;
    for (uint32_t k = 0; site != NULL && k < site->operands.count; k++)
      is_settled &= site->operands.items[k].fits;
    if (!is_settled)
      report_ambiguous(site);
  }
}

// ---- Finishing

// Sites that agree in everything share an extern. Its name is its target's, numbered from the second on.
static uint32_t declare_use(Checker *checker, uint32_t module, Extern use) {
  GoImports *go = checker->go;
  Buffer key = {.arena = checker->arena};
  const Text target = extern_is_operation(&use) ? text_format(checker->arena, "Go.%.*s", TEXT_ARGUMENTS(use.go.name))
                                                : extern_target(checker->arena, &use);
  buffer_format(&key, "%s %u %u %u", target.bytes, (unsigned)use.form, use.place.file, use.result);
  for (uint32_t i = 0; i < use.members.count; i++)
    buffer_format(&key, " %.*s", TEXT_ARGUMENTS(use.members.items[i]));
  buffer_add_byte(&key, ';');
  buffer_add(&key, table_key(use.parameters.items, use.parameters.count));
  const uint32_t number = table_intern(&go->uses, buffer_text(&key));
  if (number < go->functions.count)
    return go->functions.items[number];
  const uint32_t name = table_intern(&go->use_names, target);
  if (name == go->name_counts.count)
    ARRAY_PUSH(checker->arena, &go->name_counts, 0);
  const uint32_t turn = ++go->name_counts.items[name];
  use.name = turn == 1 ? text_format(checker->arena, "go:%s", target.bytes)
                       : text_format(checker->arena, "go:%s#%u", target.bytes, turn);
  Definition *definition = ARENA_NEW(checker->arena, Definition, 1);
  *definition = (Definition){.module = module, .progress = PROGRESS_CHECKED};
  definition->function = (Function){.kind = FUNCTION_EXTERN,
                                    .index = checker->program->externs.count,
                                    .name = use.name,
                                    .place = use.place,
                                    .type = use.result,
                                    .arity = use.parameters.count};
  for (uint32_t i = use.parameters.count; i-- > 0;)
    definition->function.type = type_arrow(&checker->types, use.parameters.items[i], definition->function.type);
  ARRAY_PUSH(checker->arena, &checker->program->externs, use);
  ARRAY_PUSH(checker->arena, &go->functions, checker->definitions.count);
  ARRAY_PUSH(checker->arena, &checker->definitions, definition);
  ARRAY_PUSH(checker->arena, &checker->program->functions, &definition->function);
  return go->functions.items[number];
}

// The use, which has no parameters yet, applied to one value whose type is finished.
static TypedExpression apply_use(Inference *inference, Extern use, TypedExpression *value, uint32_t type) {
  Checker *checker = inference->checker;
  use.parameters = numbers_filled(checker->arena, 1, type);
  TypedGo *go = ARENA_NEW(checker->arena, TypedGo, 1);
  *go = (TypedGo){.use.index = declare_use(checker, inference->module, use), .scalar = NONE};
  ARRAY_PUSH(checker->arena, &go->arguments, value);
  return (TypedExpression){.kind = TYPED_GO, .type = use.result, .place = use.place, .go = go};
}

// Wraps the operand, of the type `*type`, in a use that gives it as the interface `parameter`.
static TypedExpression *convert_operand(const GoSite *site, const Operand *operand, uint32_t parameter,
                                        uint32_t *type) {
  const GoType *own = type_at(site, operand->conversion);
  const Extern use = {.place = operand->span.place,
                      .form = own->named ? GO_FORM_MAKE : GO_FORM_CALL,
                      .go = own->named ? go_type_name(own) : (GoName){TEXT(GO_BUILTIN_PATH), TEXT("any")},
                      .result = go_handle(site->inference->checker, parameter, operand->span.place)};
  TypedExpression *wrapped = new_expression(site->inference);
  *wrapped = apply_use(site->inference, use, operand->value, *type);
  *type = use.result;
  return wrapped;
}

// The Go type of a handle that no `extern type` of the program declares, or NONE.
static uint32_t imported_type(Checker *checker, const Term *term) {
  const Symbol *symbol = term_is(term, CORE_EXTERN) ? checker->extern_types.items[term->applied.index] : NULL;
  return symbol != NULL && checker->modules.items[symbol->module]->in_library
             ? go_type_of_handle(checker, term->applied.index)
             : NONE;
}

Found go_widen(Inference *inference, Found found, const Expected *expected, TypedExpression *value) {
  Checker *checker = inference->checker;
  const Term *own = term_find(found.term);
  if (expected == NULL || expected->term == NULL || !term_is(own, CORE_EXTERN))
    return found;
  const Term *wanted = term_find(expected->term);
  const uint32_t from = imported_type(checker, own);
  const uint32_t to = imported_type(checker, wanted);
  if (from == NONE || to == NONE || own->applied.index == wanted->applied.index ||
      !go_index_assignable(checker->go->index, from, to))
    return found;
  TypedExpression *inner = arena_copy(checker->arena, value, sizeof *value);
  inner->type = checker->extern_types.items[own->applied.index]->index;
  const Extern use = {.place = value->place,
                      .go = {TEXT(GO_BUILTIN_PATH), TEXT("widen")},
                      .result = checker->extern_types.items[wanted->applied.index]->index};
  *value = apply_use(inference, use, inner, inner->type);
  return (Found){.term = expected->term};
}

void go_site_finish(GoSite *site, Freezer *freezer) {
  Checker *checker = site->inference->checker;
  Extern use = site->use;
  use.place = site->span.place;
  use.result = term_freeze(freezer, site->result);
  use.parameters = numbers_filled(checker->arena, site->operands.count, NONE);
  for (uint32_t i = 0; i < site->operands.count; i++) {
    const Operand *operand = &site->operands.items[i];
    TypedExpression *value = operand->value;
    use.parameters.items[i] = term_freeze(freezer, operand->term);
    if (operand->conversion != NONE)
      value = convert_operand(site, operand, go_use_parameter(index_of(site), function_of(site), i, false),
                              &use.parameters.items[i]);
    if (value != NULL)
      ARRAY_PUSH(checker->arena, &site->out->arguments, value);
  }
  site->out->use.index = declare_use(checker, site->inference->module, use);
}
