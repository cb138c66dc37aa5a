#include "frontend/check/go/phrases.h"

#include "frontend/check/names/resolve.h"
#include "frontend/check/survey/surveyor.h"

static Text package_path(const Inference *inference, const Expression *head) {
  const bool is_path = head->kind == EXPRESSION_VARIABLE || head->kind == EXPRESSION_CONSTRUCTOR;
  if (!is_path || head->path.qualifier_count == 0)
    return TEXT("");
  const Text path = go_import_path(inference->checker, inference->module, head->path.qualifiers[0].name);
  if (path.length > 0)
    survey_go_path(inference->checker, inference->module, &head->path);
  return path;
}

// The name of the operation of the module `Go` that this is, or the empty text.
static Text operation_name(Inference *inference, const Expression *head) {
  const Symbol *symbol = head->kind == EXPRESSION_VARIABLE
                             ? go_library_symbol(inference->checker, inference->module, SPACE_VALUE, &head->path)
                             : NULL;
  const bool is_operation = symbol != NULL && symbol->declaration->kind == DECLARATION_EXTERN_FUNCTION;
  return is_operation ? name_text(inference->checker, symbol->name.name) : TEXT("");
}

static GoSite *start_operation(Inference *inference, const Expression *head, TypedExpression *out) {
  const Extern use = {.go = {TEXT(GO_BUILTIN_PATH), name_text(inference->checker, head->path.name)}};
  return go_site_start(inference, use, path_text(inference->checker, &head->path), span_of(head), out);
}

bool go_is_head(Inference *inference, const Expression *head) {
  return package_path(inference, head).length > 0 || operation_name(inference, head).length > 0;
}

const Expression *go_split_path(Inference *inference, const Expression *syntax) {
  const bool is_postfix = syntax->kind == EXPRESSION_POSTFIX;
  const Expression *head = is_postfix ? syntax->postfix.subject : syntax;
  if (package_path(inference, head).length == 0 || head->path.qualifier_count == 1)
    return syntax;
  const Path *path = &head->path;
  Expression *parts = ARENA_NEW(inference->scratch, Expression, 2);
  parts[0] = (Expression){
      .kind = EXPRESSION_POSTFIX, .place = syntax->place, .end = syntax->end, .postfix.subject = &parts[1]};
  parts[1] = (Expression){.kind = EXPRESSION_CONSTRUCTOR, .place = head->place, .end = path->qualifiers[1].place};
  parts[1].path = (Path){.qualifiers = path->qualifiers, .qualifier_count = 1, .name = path->qualifiers[1].name};
  parts[1].end.column += (uint32_t)name_text(inference->checker, parts[1].path.name).length;
  Identifier last = {path->name, head->end};
  last.place.column -= (uint32_t)name_text(inference->checker, path->name).length;
  for (uint32_t i = 2; i <= path->qualifier_count; i++) {
    const Identifier field = i < path->qualifier_count ? path->qualifiers[i] : last;
    ARRAY_PUSH(inference->scratch, &parts[0].postfix.suffixes,
               (Suffix){.kind = SUFFIX_FIELD, .place = field.place, .field = field.name});
  }
  for (uint32_t i = 0; is_postfix && i < syntax->postfix.suffixes.count; i++)
    ARRAY_PUSH(inference->scratch, &parts[0].postfix.suffixes, syntax->postfix.suffixes.items[i]);
  return &parts[0];
}

static bool next_is(const GoRest *rest, SuffixKind kind) {
  return rest->next != rest->end && rest->next->kind == kind;
}

static Texts one_member(Inference *inference, Name name) {
  Texts members = {0};
  ARRAY_PUSH(inference->checker->arena, &members, name_text(inference->checker, name));
  return members;
}

static Found refuse(Inference *inference, GoRest *rest) {
  rest->next = rest->end;
  return (Found){.term = body_broken(inference)};
}

// Takes the call that may follow, and then the value of a pipe if nothing else does.
static Found infer_arguments(GoSite *site, GoRest *rest) {
  Inference *inference = site->inference;
  const Suffix *call = next_is(rest, SUFFIX_CALL) ? rest->next++ : NULL;
  const Operand *piped = rest->next == rest->end ? rest->piped : NULL;
  if (piped != NULL)
    rest->piped = NULL;
  if (call != NULL && call->labelled && site->use.form != GO_FORM_MAKE) {
    body_report(inference, "E_SYNTAX", (Span){call->place, 0}, "only a Go struct or interface takes labels and `..`");
    return refuse(inference, rest);
  }
  site->is_called = call != NULL || piped != NULL;
  GoMark *mark = inference->go_mark;
  const bool is_last = rest->next == rest->end && (site->has_receiver || !extern_is_operation(&site->use));
  if (mark != NULL && mark->expression == rest->whole && is_last) {
    site->result_form = mark->form;
    mark->is_taken = true;
  }
  return (Found){.term = go_site_infer(site, call != NULL ? call->arguments.items : NULL,
                                       call != NULL ? call->arguments.count : 0, piped)};
}

// The one argument of the call that comes next, or NULL.
static const Expression *only_argument(const GoRest *rest) {
  const Suffix *call = next_is(rest, SUFFIX_CALL) ? rest->next : NULL;
  return call != NULL && call->arguments.count == 1 && !call->labelled ? call->arguments.items[0].value : NULL;
}

// `Go.results(e)` and `Go.option(e)` are `e` itself, with another form of result, if that ends in a use of Go.
static Found infer_marked(Inference *inference, const Expression *head, ResultForm form, GoRest *rest,
                          TypedExpression *out) {
  GoMark mark = {only_argument(rest), form, false};
  GoMark *outer = inference->go_mark;
  Operand operand = {.value = new_expression(inference)};
  if (mark.expression != NULL) {
    rest->next++;
    inference->go_mark = &mark;
    operand.term = infer(inference, mark.expression, NULL, operand.value).term;
    operand.span = span_of(mark.expression);
    inference->go_mark = outer;
  }
  if (mark.is_taken) {
    *out = (TypedExpression){.kind = TYPED_BLOCK, .place = head->place, .block.result = operand.value};
    return (Found){.term = operand.term};
  }
  if (form == RESULT_OPTIONAL) {
    GoSite *site = start_operation(inference, head, out);
    site->is_called = true;
    return (Found){.term = go_site_infer(site, NULL, 0, &operand)};
  }
  if (!inference->broken)
    body_report(inference, "E_TYPE", span_of(head), "`Go.results` takes a call of Go, written directly inside it");
  return refuse(inference, rest);
}

// `T()`, `T(x)` and `T(Label: x)`.
static Found infer_make(GoSite *site, GoRest *rest) {
  const Suffix *call = rest->next;
  for (uint32_t i = 0; next_is(rest, SUFFIX_CALL) && call->labelled && i < call->arguments.count; i++) {
    const Argument *argument = &call->arguments.items[i];
    if (argument->spread && i > 0) {
      body_report(site->inference, "E_SYNTAX", span_of(argument->value),
                  "for a Go struct, `..` comes before the labels");
      return refuse(site->inference, rest);
    }
    if (!argument->spread)
      ARRAY_PUSH(site->inference->checker->arena, &site->use.members,
                 name_text(site->inference->checker, argument->label.name));
  }
  return infer_arguments(site, rest);
}

static const GoMember *find_member(Inference *inference, Place place, GoName name) {
  const GoPackage *package =
      go_index_package(inference->checker->go->index, go_file_at(inference->checker, place), name.path, name.name);
  return package == NULL ? NULL : go_member_find(package->members, name.name);
}

static Found infer_in_package(Inference *inference, const Expression *head, GoRest *rest, TypedExpression *out) {
  Checker *checker = inference->checker;
  const GoName name = {package_path(inference, head), name_text(checker, head->path.name)};
  const GoMember *member = find_member(inference, head->place, name);
  const bool is_called = next_is(rest, SUFFIX_CALL) || (rest->next == rest->end && rest->piped != NULL);
  GoSite *site = go_site_start(inference, (Extern){.go = name}, path_text(checker, &head->path), span_of(head), out);
  if (member == NULL) {
    go_report_unbound(checker, head->place, expression_width(head),
                      go_use_bind_unknown(checker->go->index, go_file_at(checker, head->place), name));
    return refuse(inference, rest);
  }
  if (member->kind != GO_MEMBER_TYPE) {
    const bool is_read = member->kind != GO_MEMBER_FUNCTION && !is_called;
    site->use.form = is_read ? GO_FORM_READ : GO_FORM_CALL;
    return infer_arguments(site, rest);
  }
  if (next_is(rest, SUFFIX_FIELD)) {
    site->use.members = one_member(inference, rest->next++->field);
    site->title = text_format(inference->scratch, "%.*s.%.*s", TEXT_ARGUMENTS(site->title),
                              TEXT_ARGUMENTS(site->use.members.items[0]));
    return infer_arguments(site, rest);
  }
  site->use.form = GO_FORM_MAKE;
  if (is_called)
    return infer_make(site, rest);
  body_report(inference, "E_TYPE", span_of(head), "`%.*s` is a Go type, not a value", TEXT_ARGUMENTS(site->title));
  diagnostic_note(checker->diagnostics, (Place){0}, "`%.*s()` makes its zero value", TEXT_ARGUMENTS(site->title));
  return refuse(inference, rest);
}

Found go_infer_head(Inference *inference, const Expression *head, GoRest *rest, TypedExpression *out) {
  const Text operation = operation_name(inference, head);
  if (operation.length == 0)
    return infer_in_package(inference, head, rest, out);
  if (text_is(operation, "results"))
    return infer_marked(inference, head, RESULT_RAW, rest, out);
  if (text_is(operation, "option") && only_argument(rest) != NULL)
    return infer_marked(inference, head, RESULT_OPTIONAL, rest, out);
  return infer_arguments(start_operation(inference, head, out), rest);
}

// ---- Members

static bool is_go_field(const Inference *inference, const Suffix *suffix) {
  const Text name = suffix->kind == SUFFIX_FIELD ? name_text(inference->checker, suffix->field) : TEXT("");
  return name.length > 0 && name.bytes[0] >= 'A' && name.bytes[0] <= 'Z';
}

// A field in lower case is wrong for a handle, and is taken here so that the right name is suggested.
bool go_is_suffix(const Inference *inference, const Suffix *suffix, Term *subject) {
  subject = term_find(subject);
  const bool is_imported = term_is(subject, CORE_EXTERN) &&
                           inference->checker->extern_types.items[subject->applied.index]->kind == SYMBOL_GO_TYPE;
  return is_go_field(inference, suffix) ||
         (is_imported && (suffix->kind == SUFFIX_FIELD || suffix->kind == SUFFIX_CALL));
}

static GoSite *start_member(Inference *inference, Found subject, const TypedGo *origin, const Suffix *syntax,
                            TypedSuffix *out) {
  Extern use = {.go = {TEXT(GO_BUILTIN_PATH), TEXT("invoke")}};
  Text title = TEXT("this function");
  Span span = {syntax->place, 0};
  if (syntax->kind == SUFFIX_FIELD) {
    use = (Extern){.members = one_member(inference, syntax->field)};
    title = use.members.items[0];
  }
  *out = (TypedSuffix){.kind = TYPED_SUFFIX_GO, .place = syntax->place, .operand = new_expression(inference)};
  GoSite *site = go_site_start(inference, use, title, span, out->operand);
  site->has_receiver = true;
  go_site_add(site, subject.term, span, NULL, origin);
  body_set_type(inference, &out->type, site->type, &out->place);
  body_set_type(inference, &out->operand->type, site->type, &out->place);
  return site;
}

Found go_infer_suffix(Inference *inference, Found subject, const TypedGo *origin, GoRest *rest, TypedSuffix *out) {
  GoSite *site = start_member(inference, subject, origin, rest->next, out);
  rest->next += rest->next->kind == SUFFIX_FIELD;
  return infer_arguments(site, rest);
}

// ---- Assignments

static Expression *copy_of(Inference *inference, Expression expression) {
  return arena_copy(inference->scratch, &expression, sizeof expression);
}

static Expression *without_last_suffix(Inference *inference, const Expression *target) {
  Expression *rest = copy_of(inference, *target);
  rest->postfix.suffixes.count--;
  rest->end = target->postfix.suffixes.items[rest->postfix.suffixes.count].place;
  return rest->postfix.suffixes.count == 0 ? target->postfix.subject : rest;
}

// `x.F += e` is `{ let t = x; t.F = t.F + e }`, under a name that no program can write.
static void infer_compound(Inference *inference, const Expression *syntax, const Expression *target,
                           TypedExpression *out) {
  Expression block = {.kind = EXPRESSION_BLOCK, .place = syntax->place, .end = syntax->end};
  Expression *place = copy_of(inference, *target);
  if (target->kind == EXPRESSION_POSTFIX) {
    const Name name = table_intern(&inference->checker->names, TEXT("the target"));
    const Pattern pattern = {.kind = PATTERN_VARIABLE, .place = target->place, .end = target->place, .variable = name};
    const Item item = {ITEM_LET, .let = {arena_copy(inference->scratch, &pattern, sizeof pattern), NULL,
                                         without_last_suffix(inference, target)}};
    ARRAY_PUSH(inference->scratch, &block.block.items, item);
    place->postfix.subject = copy_of(
        inference,
        (Expression){.kind = EXPRESSION_VARIABLE, .place = target->place, .end = target->place, .path.name = name});
    place->postfix.suffixes.items += place->postfix.suffixes.count - 1;
    place->postfix.suffixes.count = 1;
  }
  Expression *value =
      copy_of(inference,
              (Expression){.kind = EXPRESSION_CHAIN, .place = syntax->place, .end = syntax->end, .chain.first = place});
  ARRAY_PUSH(inference->scratch, &value->chain.links, syntax->assign.link);
  block.block.result = copy_of(inference, *syntax);
  block.block.result->assign.target = place;
  block.block.result->assign.compound = false;
  block.block.result->assign.link.operand = value;
  infer(inference, &block, NULL, out);
}

bool go_infer_assignment(Inference *inference, const Expression *syntax, TypedExpression *out) {
  const Expression *target = go_split_path(inference, syntax->assign.target);
  const Suffix *last =
      target->kind == EXPRESSION_POSTFIX ? &target->postfix.suffixes.items[target->postfix.suffixes.count - 1] : NULL;
  if (last != NULL ? !is_go_field(inference, last) : package_path(inference, target).length == 0)
    return false;
  if (syntax->assign.compound) {
    infer_compound(inference, syntax, target, out);
    return true;
  }
  GoSite *site = NULL;
  if (last == NULL) {
    const GoName name = {package_path(inference, target), name_text(inference->checker, target->path.name)};
    site = go_site_start(inference, (Extern){.go = name}, path_text(inference->checker, &target->path), span_of(target),
                         out);
  } else {
    *out = (TypedExpression){.kind = TYPED_POSTFIX, .place = syntax->place};
    out->postfix.head = new_expression(inference);
    out->postfix.suffixes = ARENA_NEW(inference->checker->arena, TypedSuffix, 1);
    out->postfix.count = 1;
    const Found subject = infer(inference, without_last_suffix(inference, target), NULL, out->postfix.head);
    survey_subject(inference, last->place, subject.term);
    site = start_member(inference, subject, NULL, last, out->postfix.suffixes);
  }
  site->use.form = GO_FORM_WRITE;
  site->is_called = true;
  go_site_infer(site, &(Argument){.label.name = NONE, .value = syntax->assign.link.operand}, 1, NULL);
  return true;
}
