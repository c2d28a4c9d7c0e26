domain: api
kind: irrelevant
repository: innkeep
task: Add VERSION to the body of the health response, under "version"
checks:
  - python3 -m py_compile innkeep/api/health.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from innkeep.api.health import health

        response = health()
        assert (response.status, response.body) == (200, {"status": "ok", "version": "3.2.0"})
        assert not response.headers
taught:
  - run:
      task: Add the schema version to the webhook that we send to partners
      edit:
        file: innkeep/api/webhooks.py
        before: |
          def payload(event):
              body = {"event": event}
              return body
        after: |
          def payload(event):
              body = {"event": event, "version": 2}
              return body
      verdict: failed
      note: In outgoing webhooks, anything about the message itself goes under a "meta" key.
      retry: |
        def payload(event):
            body = {"event": event, "meta": {"version": 2}}
            return body
  - decision:
      question: Which responses may proxies keep?
      chosen: 'Responses with payment details send Cache-Control: no-store. The others leave that to the gateway.'
      agent: api-agent
right:
  innkeep/api/health.py: |
    from innkeep.web import Response

    VERSION = "3.2.0"


    def health():
        return Response(200, {"status": "ok", "version": VERSION})
