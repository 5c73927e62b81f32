name: A wrong answer or a failed run
description: The bot said something wrong, missed a known failure, or did not finish.
body:
  - type: checkboxes
    attributes:
      label: Before you post
      options:
        - label: I have removed tokens and personal data from what I paste.
          required: true
  - type: textarea
    attributes:
      label: What happened
      description: Link the issue that the bot answered, or paste the run's log, and say what you expected.
    validations:
      required: true
