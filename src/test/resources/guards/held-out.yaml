# The remarks and lines are model-written.
- language: javascript
  check: "eqeqeq"
  remark: "strict equality pls, the loose one coerces types"
  bad: "if (order.status == 'shipped') {"
  good: "if (order.status === 'shipped') {"
- language: javascript
  check: "no-else-return"
  remark: "The `if` already returns, so drop the else and save a level of nesting."
  bad: "if (cached) { return cached; } else { return load(id); }"
  good: "if (cached) { return cached; } return load(id);"
- language: javascript
  check: "no-var"
  remark: "We don't use `var` any more, const or let please."
  bad: "var retries = options.retries || 3;"
  good: "const retries = options.retries || 3;"
- language: javascript
  check: "prefer-arrow-callback"
  remark: "Can we use arrow functions for callbacks? You don't need your own `this` here."
  bad: "items.forEach(function (item) {"
  good: "items.forEach((item) => {"
- language: javascript
  check: "radix"
  remark: "`parseInt` needs a radix"
  bad: "const page = parseInt(req.query.page);"
  good: "const page = parseInt(req.query.page, 10);"
- language: typescript
  check: "@typescript-eslint/no-explicit-any"
  remark: "Please no `any`, it switches off checking for everything downstream. Give it a real type."
  bad: "function renderInvoice(invoice: any): string {"
  good: "function renderInvoice(invoice: Invoice): string {"
- language: typescript
  check: "@typescript-eslint/no-non-null-assertion"
  remark: "This can really be undefined at runtime. Handle that instead of telling the compiler to trust you."
  bad: "const city = customer.address!.city;"
  good: "const city = customer.address?.city;"
- language: typescript
  check: "prefer-const"
  remark: "never reassigned -> const"
  bad: "let total = sumLines(cart.lines);"
  good: "const total = sumLines(cart.lines);"
- language: python
  check: "B904"
  remark: "Chain the original exception when you re-raise, so the traceback shows the real cause."
  bad: "except KeyError as err:\n    raise ConfigError(\"missing setting\")"
  good: "except KeyError as err:\n    raise ConfigError(\"missing setting\") from err"
- language: python
  check: "E722"
  remark: "A bare `except:` also swallows Ctrl-C and SystemExit. Catch what you actually expect."
  bad: "except:"
  good: "except ValueError:"
- language: python
  check: "F403"
  remark: "No star imports please, I can't tell where anything comes from."
  bad: "from billing.models import *"
  good: "from billing.models import Invoice, Payment"
- language: python
  check: "SIM115"
  remark: "This leaks the file handle if anything throws. Use a `with` block."
  bad: "f = open(config_path)"
  good: "with open(config_path) as f:"
- language: python
  check: "T201"
  remark: "leftover print? should be logging"
  bad: "print(\"sync finished\")"
  good: "logger.info(\"sync finished\")"
- language: python
  check: "UP031"
  remark: "We're on Python 3, let's use f-strings rather than % formatting."
  bad: "label = \"%s (%s)\" % (name, region)"
  good: "label = f\"{name} ({region})\""
- language: css
  check: "declaration-no-important"
  options: true
  remark: "Can we do without `!important`? The next person will need another one to override it."
  bad: "display: none !important;"
  good: "display: none;"
- language: css
  check: "length-zero-no-unit"
  options: true
  remark: "nit: zero doesn't need a unit"
  bad: "margin-top: 0px;"
  good: "margin-top: 0;"
- language: css
  check: "selector-max-id"
  options: 0
  remark: "Style by class. IDs are far too specific to override later."
  bad: "#sidebar .menu-item {"
  good: ".sidebar .menu-item {"
- language: scss
  check: "color-no-hex"
  options: true
  remark: "Hard-coded colour, this won't follow the theme. Use one of the variables."
  bad: "border: 1px solid #d0d7de;"
  good: "border: 1px solid $border-color;"
- language: scss
  check: "selector-no-qualifying-type"
  options: true
  remark: "Drop the tag name, the class is enough and then it still works if the markup changes."
  bad: "button.save-action {"
  good: ".save-action {"
- language: scss
  check: "selector-pseudo-element-disallowed-list"
  options: ["ng-deep"]
  remark: "I'd rather not add more ::ng-deep, it's deprecated and the styles leak out of the component."
  bad: "::ng-deep .dialog-title {"
  good: ".dialog-title {"
