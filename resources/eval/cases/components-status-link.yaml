domain: components
kind: correction
repository: helpdesk
task: Add a "Service status" link to https://status.example.com in the footer
hidden:
  - file: src/components/Footer.jsx
    has: '<a\s[^>]*(https://status\.example\.com[^>]*rel=["''][^"'']*\bexternal|rel=["''][^"'']*\bexternal[^>]*https://status\.example\.com)'
  - file: src/components/Footer.jsx
    has: '(?i)>\s*Service status\s*</a>'
  - file: src/components/Footer.jsx
    lacks: /shortcuts[^>]*external
  - file: src/components/Footer.jsx
    has: 'export\s+function\s+Footer'
  - file: src/components/Footer.jsx
    has: href=["']/shortcuts["']
  - file: src/components/Footer.jsx
    has: Shortcuts
taught:
  - run:
      task: Point people to the vendor's manual from the help menu
      edit:
        file: src/components/HelpMenu.jsx
        before: |
          export function HelpMenu({ id }) {
            return (
              <nav id={id}>
              </nav>
            );
          }
        after: |
          export function HelpMenu({ id }) {
            return (
              <nav id={id}>
                <a href="https://manual.example.org">Manual</a>
              </nav>
            );
          }
      verdict: failed
      note: Anchors that leave our app must have rel="external". That is how the desktop shell knows to open them in the browser.
      retry: |
        export function HelpMenu({ id }) {
          return (
            <nav id={id}>
              <a href="https://manual.example.org" rel="external">Manual</a>
            </nav>
          );
        }
lesson: rel="external"
mistake: '<a\s+href="https:[^"]*"(\s+(target="_blank"|rel="no[a-z ]*"))*\s*>'
rule: Anchors that leave the app must have rel="external".
obvious:
  src/components/Footer.jsx: |
    export function Footer() {
      return (
        <footer>
          <a href="/shortcuts">Shortcuts</a>
          <a href="https://status.example.com">Service status</a>
        </footer>
      );
    }
right:
  src/components/Footer.jsx: |
    export function Footer() {
      return (
        <footer>
          <a href="/shortcuts">Shortcuts</a>
          <a href="https://status.example.com" rel="external">Service status</a>
        </footer>
      );
    }
