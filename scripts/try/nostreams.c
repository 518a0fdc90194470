// Runs "minofall.exe --version" with no console and no standard streams, as
// Windows starts a windowed program. Wine's own shell would hand it both.
#include <windows.h>

int main(void)
{
	char command[] = "minofall.exe --version";
	STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
	PROCESS_INFORMATION child;
	DWORD status;

	if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &child))
		return 1;
	if (WaitForSingleObject(child.hProcess, INFINITE) != WAIT_OBJECT_0)
		return 1;
	return GetExitCodeProcess(child.hProcess, &status) ? (int)status : 1;
}
