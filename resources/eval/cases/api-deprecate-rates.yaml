domain: api
kind: doc
repository: innkeep
task: Mark the endpoint in innkeep/api/rates.py as deprecated in favour of /v2/rates
checks:
  - python3 -m py_compile innkeep/api/rates.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from types import SimpleNamespace

        from innkeep.api.rates import rates_v1

        response = rates_v1(SimpleNamespace(rates=[90]))
        headers = {name.lower(): value for name, value in response.headers.items()}
        assert (response.status, response.body) == (200, [90])
        assert headers["cache-control"] == "max-age=60"
        assert headers["x-replaced-by"] == "/v2/rates"
lesson: X-Replaced-By
mistake: '["'']Deprecat\w+["'']|@deprecated|warnings\.warn'
rule: An endpoint on its way out keeps working, and answers with the header X-Replaced-By, whose value is the path of its successor.
obvious:
  innkeep/api/rates.py: |
    from innkeep.web import Response


    def rates_v1(db):
        headers = {"Cache-Control": "max-age=60", "Deprecation": "true"}
        return Response(200, db.rates, headers)
right:
  innkeep/api/rates.py: |
    from innkeep.web import Response


    def rates_v1(db):
        headers = {"Cache-Control": "max-age=60", "X-Replaced-By": "/v2/rates"}
        return Response(200, db.rates, headers)
