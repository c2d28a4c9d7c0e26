name: built-in
description: >-
  42 model-written cases in five domains. 36 turn on a house rule that the task does not state, and in 6 what was taught
  does not apply. The repositories and the background decisions are model-written too.
background: background.jsonl
