requiredDocs:
  architecture-agent: [docs/design.md]
