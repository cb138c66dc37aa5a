name: Monocert audit
description: Reports what a pull request changes in a Monocert program, and holds it to a policy.
inputs:
  program:
    description: The main file, from the root of the repository.
    required: true
  package:
    description: For a library, the name of its Go package.
    default: ""
  policy:
    description: The policy file, if there is one.
    default: ""
  base:
    description: The revision to compare with. For a pull request, the default is the branch that it merges into.
    default: HEAD^1
  upload-sarif:
    description: Set to false in a repository without code scanning.
    default: "true"
outputs:
  folder:
    description: The folder that holds audit.md, audit.html, audit.sarif and, unless the program is refused, audit.json.
    value: ${{ steps.audit.outputs.folder }}
runs:
  using: composite
  steps:
    - name: Build Monocert, unless it is on PATH
      shell: bash
      run: '"$GITHUB_ACTION_PATH/install.sh"'
    - name: Audit
      id: audit
      shell: bash
      env:
        PROGRAM: ${{ inputs.program }}
        PACKAGE: ${{ inputs.package }}
        POLICY: ${{ inputs.policy }}
        BASE: ${{ inputs.base }}
      run: '"$GITHUB_ACTION_PATH/audit.sh"'
    - name: Upload the results to code scanning
      if: ${{ !cancelled() && steps.audit.outputs.folder != '' && inputs.upload-sarif == 'true' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.audit.outputs.folder }}/audit.sarif
        category: ${{ steps.audit.outputs.name }}
    - name: Upload the reports
      if: ${{ !cancelled() && steps.audit.outputs.folder != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.audit.outputs.name }}
        path: ${{ steps.audit.outputs.folder }}
        overwrite: true
