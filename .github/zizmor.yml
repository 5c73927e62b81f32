rules:
  unpinned-uses:
    config:
      policies:
        # The examples name a branch, which each user replaces with a commit of their choice.
        OWNER/paddle-triage: ref-pin
        "*": hash-pin
  dangerous-triggers:
    # Slash commands need issue_comment. These jobs skip pull requests, run no commenter's code and expand no text.
    ignore: [triage.yml]
  self-repository:
    # actionlint 1.7.12 does not know the `$/` form.
    ignore: [triage.yml]
