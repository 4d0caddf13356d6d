from contextlib import closing

import pytest

from tests.classroom.school import School


@pytest.fixture
async def school(home):
    with closing(School(home)) as school:
        yield school
