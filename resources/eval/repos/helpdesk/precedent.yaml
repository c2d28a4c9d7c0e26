requiredDocs:
  component-agent: [docs/components.md]
