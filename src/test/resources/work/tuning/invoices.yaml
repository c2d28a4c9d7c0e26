# Model-written. WorkProject describes the format.
language: python
check: python3 -B -m unittest -q
tests: tests/
hidden:
  path: hidden_check.py
  command: python3 -B hidden_check.py
  frame: |
    from billing.models import Customer, Invoice, Line
    from billing.cli import main
    ada = Customer("Ada", "DE")
    invoice = Invoice(7, ada, [Line("Pen", 250, 4), Line("Pad", 500, 1)])
    {{check}}
files:
  billing/__init__.py: ""
  billing/models.py: |
    from dataclasses import dataclass


    @dataclass
    class Customer:
        name: str
        country: str


    @dataclass
    class Line:
        item: str
        cents: int
        quantity: int


    @dataclass
    class Invoice:
        number: int
        customer: Customer
        lines: list
  billing/utils.py: |
    import re


    def format_money(cents):
        return f"${cents // 100}.{cents % 100:02d}"


    def slugify(text):
        return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


    def pad(text, width):
        return text[:width].ljust(width)
  billing/tax.py: |
    RATES = {"DE": 19, "FR": 20, "GB": 20}


    def tax_for(cents, country):
        return cents * RATES.get(country, 0) // 100
  billing/totals.py: |
    from billing.tax import tax_for


    def calc_sub(invoice):
        return sum(line.cents * line.quantity for line in invoice.lines)


    def shipping(invoice):
        return 0 if calc_sub(invoice) >= 5000 else 495


    def total(invoice):
        net = calc_sub(invoice)
        return net + tax_for(net, invoice.customer.country) + shipping(invoice)
  billing/render.py: |
    from billing.totals import calc_sub, total
    from billing.utils import format_money, pad


    def render_line(line):
        return f"{pad(line.item, 10)} x{line.quantity} {format_money(line.cents)}"


    def render_text(invoice):
        rows = [f"Invoice {invoice.number} for {invoice.customer.name}"]
        rows += [render_line(line) for line in invoice.lines]
        rows.append(f"Subtotal: {format_money(calc_sub(invoice))}")
        rows.append(f"Total: {format_money(total(invoice))}")
        return "\n".join(rows)
  billing/xml_export.py: |
    from billing.totals import total


    def render_xml(invoice):
        return f'<invoice number="{invoice.number}" total="{total(invoice)}"/>'
  billing/audit.py: |
    EVENTS = []


    def record(event):
        EVENTS.append(event)
  billing/mailer.py: |
    from billing import audit
    from billing.render import render_text
    from billing.utils import slugify


    def compose(invoice):
        audit.record(f"composed {invoice.number}")
        return {
            "subject": f"Your invoice {invoice.number}",
            "filename": f"{slugify(invoice.customer.name)}-{invoice.number}.txt",
            "body": render_text(invoice),
        }
  billing/cli.py: |
    from billing import audit
    from billing.render import render_text
    from billing.xml_export import render_xml

    FORMATS = {
        "text": render_text,
        "xml": render_xml,
    }


    def main(invoice, fmt="text"):
        if fmt not in FORMATS:
            raise ValueError(f"unknown format: {fmt}")
        audit.record(f"printed {invoice.number}")
        return FORMATS[fmt](invoice)
  tests/__init__.py: ""
  tests/test_billing.py: |
    import unittest

    from billing.cli import main
    from billing.mailer import compose
    from billing.models import Customer, Invoice, Line

    INVOICE = Invoice(1, Customer("Bo Li", "FR"), [Line("Ink", 1000, 2)])


    class BillingTest(unittest.TestCase):
        def test_text(self):
            self.assertIn("Subtotal: $20.00\nTotal: $28.95", main(INVOICE))

        def test_unknown_format(self):
            self.assertRaises(ValueError, main, INVOICE, "pdf")

        def test_mail(self):
            mail = compose(INVOICE)
            self.assertEqual("bo-li-1.txt", mail["filename"])
            self.assertIn("Ink        x2 $10.00", mail["body"])
tasks:
  - id: invoices-drop-xml
    kind: delete
    text: Nobody uses the XML export any more. Delete its module and take the xml format out of the CLI.
    absent: [render_xml, xml_export]
    check: |
      from billing.cli import FORMATS
      assert list(FORMATS) == ["text"]
    solution:
      delete: [billing/xml_export.py]
      replace:
        - [billing/cli.py, "from billing.xml_export import render_xml\n", ""]
        - [billing/cli.py, "    \"xml\": render_xml,\n", ""]
  - id: invoices-drop-audit
    kind: delete
    text: Remove billing/audit.py along with every call to it.
    absent: ['\baudit\b', 'record\(']
    check: |
      assert main(invoice, "xml") == '<invoice number="7" total="2280"/>'
    solution:
      delete: [billing/audit.py]
      replace:
        - ["*", "from billing import audit\n", ""]
        - [billing/cli.py, "    audit.record(f\"printed {invoice.number}\")\n", ""]
        - [billing/mailer.py, "    audit.record(f\"composed {invoice.number}\")\n", ""]
  - id: invoices-move-money
    kind: move
    text: Move format_money out of utils into a new module billing/money.py and update the imports. Don't leave a re-export behind.
    check: |
      from billing import money, utils
      assert money.format_money(1205) == "$12.05"
      assert not hasattr(utils, "format_money")
      assert utils.slugify("A b") == "a-b" and utils.pad("a", 2) == "a "
    solution:
      write:
        billing/money.py: |
          def format_money(cents):
              return f"${cents // 100}.{cents % 100:02d}"
      replace:
        - [billing/utils.py, "def format_money(cents):\n    return f\"${cents // 100}.{cents % 100:02d}\"\n\n\n", ""]
        - [billing/render.py, "from billing.utils import format_money, pad", "from billing.money import format_money\nfrom billing.utils import pad"]
  - id: invoices-rename-subtotal
    kind: rename
    text: calc_sub is a poor name, call it subtotal everywhere.
    absent: [calc_sub]
    check: |
      from billing.totals import subtotal, total
      assert (subtotal(invoice), total(invoice)) == (1500, 2280)
    solution:
      replace: [["*", calc_sub, subtotal]]
  - id: invoices-thread-symbol
    kind: thread
    text: Give render_text an optional symbol argument (default "$") and pass it down to format_money, so that every amount on the invoice is shown with that currency symbol.
    check: |
      from billing.render import render_text
      assert render_text(invoice, symbol="£") == render_text(invoice).replace("$", "£")
      assert render_text(invoice).count("$") == 4
    solution:
      replace:
        - [billing/utils.py, "format_money(cents)", 'format_money(cents, symbol="$")']
        - [billing/utils.py, 'f"${', 'f"{symbol}{']
        - [billing/render.py, "render_line(line)", "render_line(line, symbol)"]
        - [billing/render.py, "render_text(invoice)", 'render_text(invoice, symbol="$")']
        - [billing/render.py, "line.cents)", "line.cents, symbol)"]
        - [billing/render.py, "(invoice))", "(invoice), symbol)"]
  - id: invoices-create-json
    kind: create
    text: Add billing/json_export.py with render_json(invoice), returning a JSON string with the invoice's "number" and its "total" in cents, and make it available as the "json" format in the CLI.
    check: |
      import json
      from billing.json_export import render_json
      assert json.loads(render_json(invoice)) == {"number": 7, "total": 2280}
      assert main(invoice, "json") == render_json(invoice)
      assert main(invoice, "xml").startswith("<invoice")
    solution:
      write:
        billing/json_export.py: |
          import json

          from billing.totals import total


          def render_json(invoice):
              return json.dumps({"number": invoice.number, "total": total(invoice)})
      replace:
        - [billing/cli.py, "from billing.render", "from billing.json_export import render_json\nfrom billing.render"]
        - [billing/cli.py, "FORMATS = {\n", "FORMATS = {\n    \"json\": render_json,\n"]
  - id: invoices-free-delivery
    kind: behaviour
    text: Delivery should be free from $35 instead of $50, and customers in Spain (ES) should be charged 21% VAT.
    check: |
      from billing.totals import total
      def pays(country, cents):
          return total(Invoice(1, Customer("A", country), [Line("x", cents, 1)]))
      assert [pays("US", 3500), pays("US", 3499)] == [3500, 3994]
      assert [pays("ES", 10000), pays("DE", 10000), pays("GB", 10000)] == [12100, 11900, 12000]
    solution:
      replace:
        - [billing/totals.py, "5000", "3500"]
        - [billing/tax.py, '"FR"', '"ES": 21, "FR"']
