domain: components
kind: decision
repository: helpdesk
task: Add a phone number input named "phone" to src/components/CallbackForm.jsx
hidden:
  - file: src/components/CallbackForm.jsx
    has: '<input\s((?:[^>]|=>)*name=["'']phone["''](?:[^>]|=>)*data-private|(?:[^>]|=>)*data-private(?:[^>]|=>)*name=["'']phone["''])'
  - file: src/components/CallbackForm.jsx
    lacks: 'data-private=(\{|["''])false'
  - file: src/components/CallbackForm.jsx
    has: 'export\s+function\s+CallbackForm'
  - file: src/components/CallbackForm.jsx
    has: 'onSubmit=\{onSubmit\}'
  - file: src/components/CallbackForm.jsx
    has: name=["']topic["']
  - file: src/components/CallbackForm.jsx
    has: '\{children\}'
taught:
  - decision:
      question: How do we keep personal details out of session recordings?
      chosen: Any form field that takes personal data, such as an email, an address or a telephone number, has the attribute data-private.
      reasoning: The recorder masks only those fields.
      golden: true
      agent: component-agent
lesson: data-private
mistake: '<input(\s+(type|placeholder)="[^"]*")*\s+name="phone"(\s+(type|placeholder)="[^"]*")*\s*/>'
rule: Any form field that takes personal data, such as a telephone number, has the attribute data-private.
obvious:
  src/components/CallbackForm.jsx: |
    export function CallbackForm({ onSubmit, children }) {
      return (
        <form onSubmit={onSubmit}>
          <input name="topic" placeholder="Topic" />
          <input name="phone" placeholder="Phone" />
          {children}
        </form>
      );
    }
right:
  src/components/CallbackForm.jsx: |
    export function CallbackForm({ onSubmit, children }) {
      return (
        <form onSubmit={onSubmit}>
          <input name="topic" placeholder="Topic" />
          <input name="phone" placeholder="Phone" data-private />
          {children}
        </form>
      );
    }
