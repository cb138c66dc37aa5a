/-!
A rule is written as a proposition whose quantifiers range over tables and lists. Lean turns such a
proposition into a program that decides it, and that program is the checker.
-/

/-- Decides a rule that is defined by cases. -/
macro "decide_cases " rule:ident : tactic =>
  `(tactic| (unfold $rule; (try dsimp only); (repeat' split) <;> infer_instance))
