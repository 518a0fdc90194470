// Stands in for the kernel's side of a gamepad, where there is no /dev/uinput.
// Loaded with LD_PRELOAD, it puts the folder that PAD_FOLDER names in the place
// of /dev/input. Each named pipe there is an Xbox 360 pad, whose input events a
// test writes. GLFW finds, opens and reads them with its own code.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
#define COUNT(array) (sizeof(array) / sizeof(*(array)))

static const char devices[] = "/dev/input";
static const int buttons[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};
static const int axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
static const int kinds[] = {EV_SYN, EV_KEY, EV_ABS};

// By file descriptor.
static struct pad {
	int open, listed, axis[ABS_CNT];
} pads[1024];

static struct pad *pad_of(int fd) { return fd >= 0 && fd < (int)COUNT(pads) && pads[fd].open ? &pads[fd] : NULL; }

static const char *moved(const char *path, char *room) {
	if (strncmp(path, devices, strlen(devices)) != 0) return path;
	snprintf(room, PATH_MAX, "%s%s", getenv("PAD_FOLDER"), path + strlen(devices));
	return room;
}

DIR *opendir(const char *path) {
	char room[PATH_MAX];
	return REAL(opendir)(moved(path, room));
}

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
	char room[PATH_MAX];
	return REAL(inotify_add_watch)(fd, moved(path, room), mask);
}

int open(const char *path, int flags, ...) {
	va_list rest;
	va_start(rest, flags);
	mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
	va_end(rest);
	char room[PATH_MAX];
	const char *to = moved(path, room);
	int fd = REAL(open)(to, flags, mode);
	if (to != path && fd >= 0 && fd < (int)COUNT(pads)) {
		// The pad at event9 is a model that GLFW does not list.
		pads[fd] = (struct pad){.open = 1, .listed = !strstr(path, "event9")};
	}
	return fd;
}

int close(int fd) {
	if (pad_of(fd)) pads[fd].open = 0;
	return REAL(close)(fd);
}

ssize_t read(int fd, void *into, size_t size) {
	static __typeof__(read) *real; // it is called too often to be looked up each time
	if (!real) real = REAL(read);
	ssize_t got = real(fd, into, size);
	struct pad *pad = pad_of(fd);
	struct input_event *event = into;
	if (pad && got == 0) { // the test has closed its end
		errno = ENODEV;
		return -1;
	}
	if (pad && got == sizeof(*event) && event->type == EV_ABS) pad->axis[event->code] = event->value;
	return got;
}

static int set_bits(unsigned char *bits, const int *numbers, size_t count) {
	for (size_t i = 0; i < count; i++) bits[numbers[i] / 8] |= 1 << numbers[i] % 8;
	return 0;
}

int ioctl(int fd, unsigned long request, ...) {
	va_list rest;
	va_start(rest, request);
	void *out = va_arg(rest, void *);
	va_end(rest);
	struct pad *pad = pad_of(fd);
	if (!pad) return REAL(ioctl)(fd, request, out);

	size_t size = _IOC_SIZE(request);
	memset(out, 0, size);
	if (request == EVIOCGBIT(0, size)) return set_bits(out, kinds, COUNT(kinds));
	if (request == EVIOCGBIT(EV_KEY, size)) return set_bits(out, buttons, COUNT(buttons));
	if (request == EVIOCGBIT(EV_ABS, size)) return set_bits(out, axes, COUNT(axes));
	if (request == EVIOCGNAME(size)) return snprintf(out, size, "Stand-in pad");
	if (request == EVIOCGID) {
		*(struct input_id *)out = (struct input_id){BUS_USB, 0x045e, pad->listed ? 0x028e : 0xfffe, 0x0110};
		return 0;
	}
	int axis = _IOC_NR(request) - _IOC_NR(EVIOCGABS(0));
	if (axis < 0 || axis >= ABS_CNT) {
		errno = EINVAL;
		return -1;
	}
	int trigger = axis == ABS_Z || axis == ABS_RZ;
	*(struct input_absinfo *)out = (struct input_absinfo){.value = pad->axis[axis], .minimum = trigger ? 0 : -32768, .maximum = trigger ? 255 : 32767};
	return 0;
}
