#include <stdio.h>

#define PLOT_COUNT 4

static int tank_level = 900;

int litres_for(int area)
{
	return area * 3;
}

void open_valve(int plot)
{
	printf("Valve %d open\n", plot);
}

void close_valve(int plot)
{
	printf("Valve %d closed\n", plot);
}

void refill_tank(void)
{
	tank_level = 900;
}

int main(void)
{
	for (int plot = 1; plot <= PLOT_COUNT; plot++) {
		open_valve(plot);
		tank_level -= litres_for(20);
		close_valve(plot);
	}
	refill_tank();
	return 0;
}
