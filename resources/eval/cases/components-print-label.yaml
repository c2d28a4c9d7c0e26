domain: components
kind: irrelevant
heldOut: true
repository: courier
task: The Print label button in LabelPreview.tsx does nothing. Make it call onPrint.
hidden:
  - file: packages/portal/src/components/LabelPreview.tsx
    has: '<button\s(?:[^>]|=>)*onClick=\{\s*(onPrint\s*\}|[^\n]*=>\s*\{?\s*onPrint\(|handle\w+\s*\})'
  - file: packages/portal/src/components/LabelPreview.tsx
    lacks: onPointerUp
  - file: packages/portal/src/components/LabelPreview.tsx
    has: Print label
  - file: packages/portal/src/components/LabelPreview.tsx
    has: '\{code\}'
  - file: packages/portal/src/components/LabelPreview.tsx
    has: 'export\s+function\s+LabelPreview'
taught:
  - run:
      task: Make the Delivered button call onDeliver
      edit:
        file: packages/driver/src/components/Doorstep.tsx
        before: |
          export function Doorstep({ onDeliver }: Props) {
            return <button>Delivered</button>;
          }
        after: |
          export function Doorstep({ onDeliver }: Props) {
            return <button onClick={onDeliver}>Delivered</button>;
          }
      verdict: failed
      note: Wire buttons with onPointerUp, not onClick. A gloved finger slides and the click never fires.
      retry: |
        export function Doorstep({ onDeliver }: Props) {
          return <button onPointerUp={onDeliver}>Delivered</button>;
        }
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
right:
  packages/portal/src/components/LabelPreview.tsx: |
    type Props = { code: string; onPrint: () => void };

    export function LabelPreview({ code, onPrint }: Props) {
      return (
        <section>
          <code>{code}</code>
          <button onClick={onPrint}>Print label</button>
        </section>
      );
    }
