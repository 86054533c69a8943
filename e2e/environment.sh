# shellcheck shell=sh
# Sourced at the root of the repository. Puts a Python with e2e/requirements.txt first on the PATH.
venv=$PWD/.tools/venv
if ! cmp -s e2e/requirements.txt "$venv/requirements.txt"; then
	echo "Installing the Jupyter clients into .tools/venv."
	if command -v uv >/dev/null; then
		rm -rf "$venv"
		uv venv --quiet --no-project --python '>=3.11' "$venv"
		uv pip install --quiet --python "$venv/bin/python" -r e2e/requirements.txt
	else
		python3 -m venv --clear "$venv"
		"$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r e2e/requirements.txt
	fi
	cp e2e/requirements.txt "$venv/requirements.txt"
fi
PATH=$venv/bin:$PATH
