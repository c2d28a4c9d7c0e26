# The remarks and lines are model-written.
- language: javascript
  check: "curly"
  remark: "Braces even for one-liners, please. Sooner or later someone adds a second statement and it runs unconditionally."
  bad: "if (!socket.connected) return;"
  good: "if (!socket.connected) { return; }"
- language: javascript
  check: "no-nested-ternary"
  remark: "I had to read this three times. Could we not put a ternary inside a ternary?"
  bad: "const level = failed ? 'error' : slow ? 'warn' : 'info';"
  good: "let level = slow ? 'warn' : 'info';\nif (failed) { level = 'error'; }"
- language: javascript
  check: "no-param-reassign"
  remark: "Don't overwrite the argument, put the result in a new variable."
  bad: "function findTag(name) {\n  name = name.trim();\n  return tags.get(name); }"
  good: "function findTag(name) {\n  const trimmed = name.trim();\n  return tags.get(trimmed); }"
- language: javascript
  check: "no-prototype-builtins"
  remark: "Calling `hasOwnProperty` on the object itself blows up when it has no prototype. `Object.hasOwn` is safe."
  bad: "if (headers.hasOwnProperty(field)) {"
  good: "if (Object.hasOwn(headers, field)) {"
- language: javascript
  check: "prefer-rest-params"
  remark: "rest params instead of `arguments`? then it's a real array too"
  bad: "function trace() { sink.write(Array.from(arguments)); }"
  good: "function trace(...parts) { sink.write(parts); }"
- language: typescript
  check: "@typescript-eslint/consistent-type-definitions"
  remark: "nit: we declare object shapes as interfaces, `type` is for unions and the like"
  bad: "type RetryPolicy = {\n  maxDelay: number;\n};"
  good: "interface RetryPolicy {\n  maxDelay: number;\n}"
- language: typescript
  check: "@typescript-eslint/explicit-module-boundary-types"
  remark: "This is exported, so spell out the return type. Otherwise a change in the body silently changes the API."
  bad: "export function slugFor(title: string) {"
  good: "export function slugFor(title: string): string {"
- language: typescript
  check: "@typescript-eslint/no-unsafe-function-type"
  remark: "`Function` accepts anything callable and checks none of the arguments. What's the actual signature?"
  bad: "function watchQueue(queue: string, onJob: Function): void {"
  good: "function watchQueue(queue: string, onJob: (job: Job) => void): void {"
- language: python
  check: "A001"
  remark: "This shadows a builtin, pick another name."
  bad: "id = ticket[\"reference\"]"
  good: "ticket_id = ticket[\"reference\"]"
- language: python
  check: "E721"
  remark: "Comparing types with == misses subclasses. isinstance is what you want here."
  bad: "if type(payload) == dict:"
  good: "if isinstance(payload, dict):"
- language: python
  check: "F401"
  remark: "unused import"
  bad: "from datetime import date, timedelta"
  good: "from datetime import date"
- language: python
  check: "S110"
  remark: "So if this goes wrong we just carry on and nobody knows? At least log it rather than `pass`."
  bad: "except Exception:\n    pass"
  good: "except Exception:\n    log.exception(\"could not refresh the index\")"
- language: python
  check: "SIM102"
  remark: "These two ifs can be one, join them with `and`."
  bad: "if job.finished:\n    if job.owner:\n        notify(job.owner)"
  good: "if job.finished and job.owner:\n    notify(job.owner)"
- language: python
  check: "UP032"
  remark: "an f-string would be easier on the eyes than .format()"
  bad: "archive = \"{}-{}.tar.gz\".format(project, version)"
  good: "archive = f\"{project}-{version}.tar.gz\""
- language: css
  check: "color-hex-length"
  options: "short"
  remark: "Minor, but we use the three-digit form of a hex colour where there is one."
  bad: "color: #333333;"
  good: "color: #333;"
- language: css
  check: "declaration-property-value-disallowed-list"
  options: {"outline": ["none", "0"]}
  remark: "Please don't remove the outline, keyboard users can't see where the focus is without it. Restyle it if it's ugly."
  bad: "outline: none;"
  good: "outline: 2px solid var(--focus-ring);"
- language: css
  check: "shorthand-property-no-redundant-values"
  options: true
  remark: "the repeated values aren't needed, the shorthand fills them in"
  bad: "padding: 6px 12px 6px 12px;"
  good: "padding: 6px 12px;"
- language: scss
  check: "color-function-notation"
  options: "modern"
  remark: "Let's stick to the new colour syntax: spaces instead of commas, and a slash before the alpha."
  bad: "box-shadow: 0 1px 3px rgba(20, 24, 31, 0.3);"
  good: "box-shadow: 0 1px 3px rgb(20 24 31 / 0.3);"
- language: scss
  check: "font-weight-notation"
  options: "numeric"
  remark: "Weights as numbers please, so they line up with the font files we load."
  bad: "font-weight: bold;"
  good: "font-weight: 700;"
- language: scss
  check: "selector-max-universal"
  options: 0
  remark: "Do we really need `*` here? It catches whatever anyone puts in there later, so target the class you mean."
  bad: ".toolbar > * {"
  good: ".toolbar > .toolbar-item {"
