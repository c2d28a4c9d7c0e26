requiredDocs:
  architecture-agent: [docs/layout.md]
