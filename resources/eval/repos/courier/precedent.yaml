requiredDocs:
  component-agent: [docs/screens.md]
