checks:
  - java checks/StyleCheck.java
  - java checks/ModuleCheck.java

requiredDocs:
  theme-system-agent: [docs/design-system.md, styles/_variables.scss]
  component-agent: [docs/components.md]
  architecture-agent: [docs/architecture.md]
  state-agent: [docs/architecture.md]
  api-agent: [docs/architecture.md]

suggestedTasks:
  - Give the button rounded corners
  - Add a clearCart action to the cart store
  - Set the image's alt text to the product's name in the ProductCard component
