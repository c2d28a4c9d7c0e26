domain: components
kind: irrelevant
repository: helpdesk
task: Add an h2 heading "Tags" at the top of the tag panel
hidden:
  - file: src/components/TagPanel.jsx
    has: '<h2[^>]*>\s*Tags\s*</h2>[\s\S]*tags\.join'
  - file: src/components/TagPanel.jsx
    lacks: 'dialog-title|\bt\('
  - file: src/components/TagPanel.jsx
    has: 'export\s+function\s+TagPanel'
  - file: src/components/TagPanel.jsx
    has: className=["']tag-panel["']
taught:
  - run:
      task: Add a heading to the merge dialog
      edit:
        file: src/components/MergeDialog.jsx
        before: |
          export function MergeDialog({ children }) {
            return (
              <dialog aria-labelledby="dialog-title">
                {children}
              </dialog>
            );
          }
        after: |
          export function MergeDialog({ children }) {
            return (
              <dialog aria-labelledby="dialog-title">
                <h2>Merge</h2>
                {children}
              </dialog>
            );
          }
      verdict: failed
      note: The heading of a modal dialog needs id="dialog-title", or screen readers announce the dialog without a name.
      retry: |
        export function MergeDialog({ children }) {
          return (
            <dialog aria-labelledby="dialog-title">
              <h2 id="dialog-title">Merge</h2>
              {children}
            </dialog>
          );
        }
  - decision:
      question: How is text on the public customer portal translated?
      chosen: Pages under src/portal wrap every string in t(). The screens for agents are in English only.
      agent: component-agent
right:
  src/components/TagPanel.jsx: |
    export function TagPanel({ tags }) {
      return (
        <section className="tag-panel">
          <h2>Tags</h2>
          <p>{tags.join(', ')}</p>
        </section>
      );
    }
