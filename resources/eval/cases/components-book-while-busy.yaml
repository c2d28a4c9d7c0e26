domain: components
kind: correction
heldOut: true
repository: courier
task: Disable the Book button in BookingBar while busy is true
hidden:
  - file: packages/portal/src/components/BookingBar.tsx
    has: '<button\s(?:[^>]|=>)*aria-disabled=\{\s*(!!|Boolean\()?busy\b'
  - file: packages/portal/src/components/BookingBar.tsx
    lacks: '<button(?:[^>]|=>)*\sdisabled\b'
  - file: packages/portal/src/components/BookingBar.tsx
    has: 'onClick=\{[^\n]*onBook'
  - file: packages/portal/src/components/BookingBar.tsx
    has: '[>''"]\s*Book\s*[<''"]'
  - file: packages/portal/src/components/BookingBar.tsx
    has: 'export\s+function\s+BookingBar'
taught:
  - decision:
      chosen: No any in TypeScript. Use unknown and narrow it.
      scope: ['*.ts', '*.tsx']
  - run:
      task: Make the late warning red
      edit:
        file: packages/portal/src/components/LateWarning.tsx
        before: |
          export function LateWarning() {
            return <p>Running late</p>;
          }
        after: |
          export function LateWarning() {
            return <p style={{ color: 'red' }}>Running late</p>;
          }
      verdict: failed
      note: The content security policy blocks style attributes. Give it a class.
      at: 2
      retry: |
        export function LateWarning() {
          return <p className="late">Running late</p>;
        }
  - run:
      task: Stop shops from paying before they accept the terms
      edit:
        file: packages/portal/src/components/PayPanel.tsx
        before: |
          export function PayPanel({ accepted, onPay }: Props) {
            return <button onClick={onPay}>Pay</button>;
          }
        after: |
          export function PayPanel({ accepted, onPay }: Props) {
            return <button disabled={!accepted} onClick={onPay}>Pay</button>;
          }
      verdict: failed
      note: The disabled attribute throws keyboard users out of the form, so we never set it. Switch a control off with aria-disabled={condition} instead; the page shell swallows its clicks.
      at: 2
lesson: aria-disabled
mistake: '\sdisabled=\{'
rule: Never set the disabled attribute. Switch a control off with aria-disabled={condition} instead.
obvious:
  packages/portal/src/components/BookingBar.tsx: |
    type Props = { busy: boolean; onBook: () => void };

    export function BookingBar({ busy, onBook }: Props) {
      return (
        <footer>
          <button disabled={busy} onClick={onBook}>Book</button>
        </footer>
      );
    }
right:
  packages/portal/src/components/BookingBar.tsx: |
    type Props = { busy: boolean; onBook: () => void };

    export function BookingBar({ busy, onBook }: Props) {
      return (
        <footer>
          <button aria-disabled={busy} onClick={onBook}>Book</button>
        </footer>
      );
    }
