title: A prompt still runs with Windows line ends
requirements: [SGS-005.canonical]
steps:
  - sign:
  - edit: {body: {replace: ["\n", "\r\n"]}}
  - execute:
