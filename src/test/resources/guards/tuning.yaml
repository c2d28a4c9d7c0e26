# The remarks and lines are model-written.
- language: javascript
  check: "dot-notation"
  remark: "Why the brackets? It's a plain property name."
  bad: "const token = session['accessToken'];"
  good: "const token = session.accessToken;"
- language: javascript
  check: "no-console"
  remark: "This should go through our logger, not the console. Otherwise it never shows up in the log files."
  bad: "console.log('cache warmed', keys.length);"
  good: "logger.info('cache warmed', keys.length);"
- language: javascript
  check: "no-empty"
  remark: "Please don't leave the block empty. If this fails we'll never hear about it."
  bad: "try { fs.unlinkSync(lockFile); } catch (err) {}"
  good: "try { fs.unlinkSync(lockFile); } catch (err) { logger.warn(err); }"
- language: javascript
  check: "object-shorthand"
  remark: "no need to say it twice, use the shorthand"
  bad: "const payload = { email: email, role: 'viewer' };"
  good: "const payload = { email, role: 'viewer' };"
- language: javascript
  check: "prefer-template"
  remark: "nit: a template literal would read better than gluing strings together"
  bad: "const url = baseUrl + '/users/' + userId;"
  good: "const url = `${baseUrl}/users/${userId}`;"
- language: typescript
  check: "@typescript-eslint/ban-ts-comment"
  remark: "don't ts-ignore this. If it really can't be typed, use ts-expect-error and say why"
  bad: "// @ts-ignore"
  good: "// @ts-expect-error the widget's typings lack the locale option"
- language: typescript
  check: "@typescript-eslint/no-inferrable-types"
  remark: "nit: annotation is redundant, TS works it out from the literal"
  bad: "let attempts: number = 0;"
  good: "let attempts = 0;"
- language: typescript
  check: "@typescript-eslint/no-require-imports"
  remark: "Use an ES import, with `require` we lose the types."
  bad: "const yaml = require('js-yaml');"
  good: "import yaml from 'js-yaml';"
- language: python
  check: "B006"
  remark: "Careful, that default is created once and shared between all calls."
  bad: "def send_report(subject, recipients=[]):"
  good: "def send_report(subject, recipients=None):"
- language: python
  check: "E711"
  remark: "use `is` for None checks"
  bad: "if user.email == None:"
  good: "if user.email is None:"
- language: python
  check: "E731"
  remark: "If it needs a name, just make it a def."
  bad: "sort_key = lambda row: row.created_at"
  good: "def sort_key(row): return row.created_at"
- language: python
  check: "S101"
  remark: "asserts get stripped under -O, so this isn't real validation. Raise instead."
  bad: "assert amount > 0, \"amount must be positive\""
  good: "if amount <= 0: raise ValueError(\"amount must be positive\")"
- language: python
  check: "SIM118"
  remark: "you don't need .keys() here"
  bad: "if region in prices.keys():"
  good: "if region in prices:"
- language: python
  check: "UP008"
  remark: "Plain `super()` does the same thing and survives a class rename."
  bad: "super(CsvExporter, self).__init__(path)"
  good: "super().__init__(path)"
- language: css
  check: "color-named"
  options: "never"
  remark: "No colour keywords please, we write hex everywhere else."
  bad: "background-color: white;"
  good: "background-color: #fff;"
- language: css
  check: "declaration-property-value-disallowed-list"
  options: {"transition": ["/\\ball\\b/"]}
  remark: "`transition: all` animates things you never meant to, layout included. List what actually changes."
  bad: "transition: all 0.2s ease;"
  good: "transition: opacity 0.2s ease;"
- language: css
  check: "property-no-vendor-prefix"
  options: true
  remark: "autoprefixer adds these for us, just write the standard property"
  bad: "-webkit-border-radius: 4px;"
  good: "border-radius: 4px;"
- language: scss
  check: "at-rule-disallowed-list"
  options: ["import"]
  remark: "`@import` is deprecated in Sass, switch to `@use`."
  bad: "@import '../theme/breakpoints';"
  good: "@use '../theme/breakpoints' as *;"
- language: scss
  check: "declaration-property-unit-disallowed-list"
  options: {"font-size": ["px"]}
  remark: "font sizes in rem please, px ignores the user's browser setting"
  bad: "font-size: 14px;"
  good: "font-size: 0.875rem;"
- language: scss
  check: "selector-pseudo-element-colon-notation"
  options: "double"
  remark: "Pseudo-elements take two colons."
  bad: "&:before {"
  good: "&::before {"
